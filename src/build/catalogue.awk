# Turns a gettext catalogue into the C array that base/message.c searches.
# A .po file quotes strings as C does, so they are copied as they stand.

function pair(english, french) {
    if (english != "\"\"" && french != "" && french != "\"\"")
        printf "    %s \"\\0\" %s \"\\0\"\n", english, french
}

function finish_entry() {
    pair(field["msgid"], field["msgstr"] field["msgstr[0]"])
    pair(field["msgid_plural"], field["msgstr[1]"])
    split("", field)
}

BEGIN { print "const char message_catalogue[] =" }
/^msgid / { finish_entry() }
/^msg/ { key = $1; field[key] = substr($0, length(key) + 2) }
/^"/ { field[key] = field[key] " " $0 }
END { finish_entry(); print "    \"\";" }
