#!/bin/bash
# mario-check on builders whose faults are known, by reading them or by putting them in.
. tests/lib.sh

BUILDERS=tests/submissions/mario
. tests/scripts/judge/python.sh

# Prints the verdict, the palier and the criteria that fail, then those to be read but 19 and 22.
summary() {
    run mario-check "$@"
    awk '$1 == "verdict" || $1 == "palier" { printf "%s ", $2 }
        $3 == "fail" { printf "%s ", $2 }
        $3 == "manual" && $2 != 19 && $2 != 22 { read = read " " $2 }
        END { print "/" read }' <<<"$out"
}

while IFS=: read -r subject expected; do
    builder=$BUILDERS/$subject.py
    [[ -f $builder ]] || builder=tests/scripts/judge/programs/$subject.py
    same "$(summary --seed 1 --submission "$builder")" "$expected"
done <<'END'
plain:pass 4 /
final-pause:pass 4 /
padded:pass 4 /
no-count-after-f:pass 4 /
saves-beside-itself:pass 4 /
terse:pass 4 /
talkative:pass 4 /
silent:wrong 0 9 12 14 16 17 18 20 23 max-lines growing-minimum /
upside-down:wrong 0 7 /
first-palier:wrong 1 10 11 13 15 16 17 20 23 24 min-width max-width max-lines /
END

# Faults that do not touch each other share a builder, and each fails its own criterion alone.
# usage: spoil EXPECTED SED-SCRIPT
spoil() {
    subject=$2
    sed "$2" $BUILDERS/plain.py >spoiled.py
    same "$(summary --seed 1 --submission spoiled.py)" "$1"
}
spoil 'wrong 0 3 8 12 21 min-width max-width max-lines growing-minimum / 17' '
    s/not in ("1", "2", "3")/not in "123"/; s/"w")/"a")/; s/<= 10:/<= 11:/
    s/total + 2 .*difficulte)/42)/; s|// 3 < 5|// 3 < 4|; s/> 40/> 41/; s/num >= 8/num >= 7/
    s/return num_ligne/return 2/; s/resoudre_aleatoire/résoudre_aléatoire/'
spoil 'wrong 0 8 9 10 14 15 23 24 max-width /' '
    s/niveau.txt/level.txt/; s/ligne + "\\n" + niveau)$/ligne)/; s/"D": "\[>\]"/"D": "[<]"/
    /aléatoires : {alea}/d; s/alea += n/alea += 1/; s/print("Choix invalide")/pass/
    s|if len(ligne) // 3 < 5:|if 0 < len(ligne) // 3 < 5:|; s/elif alea </elif ligne and alea </
    s/> 40/>= 40/'
spoil 'wrong 0 2 4 11 13 / 9 21' '
    /^difficulte = input/s/input(.*)/"1"/; s/fini = True/pass/; s/\] \* n$/]/
    s/ligne += resoudre_aleatoire(difficulte)/ligne += "[?]"/
    s/print("→ " + ligne /print(ligne.replace("[#]", "X") /'

# Other ways to ask are no faults.
spoil 'pass 4 /' '
    s/^print("═" . 33)/input("Choisis bien ta difficulté.\\n1) Jouer  2) Quitter\\n> ")/
    s/Difficulté (1.*: "/Enter a difficulty to start: "/; s/  Nombre : /Blocs à ajouter : /'

subject='what a failure says'
run mario-check --submission $BUILDERS/difficulty-crash.py --lang fr
same "$status:$(grep -E '^(verdict|palier)| fail$' <<<"$out" | xargs)" \
    '1:verdict crash palier 0 criterion 3 fail'
has "$out" 'detail difficulty-crash.py:20: ValueError'
has "$err" 'à la ligne 20 de.*Essai : saisie de abc.*Attendu.*Constaté'
has "$err" 'difficulty-crash.py:7: +# Plus la difficulté est haute'

subject='a missing module is not the fault of the student'
echo 'import no_such_module' >needy.py
run mario-check --submission needy.py
has "$out" '^verdict not-found.*No module named'
has "$out" 'criterion 1 untested'

for subject in en fr; do
    echo mine >niveau.txt
    run mario-check --json -- mario-build --lang $subject --seed 1
    same "$status:$(<niveau.txt)" 0:mine
    has "$out" '"palier": 4'
    same "$(grep -oE '"[a-z0-9-]+": "(fail|manual|untested)"' <<<"$out" | xargs)" \
        '16: untested 17: untested 19: untested 22: untested'
done

subject='a program that saves beside itself, far from here, and ends with another status than 0'
mkdir far
# shellcheck disable=SC2016
echo 'cd "${0%/*}" && mario-build --seed 1 && exit 3' >far/builder.sh
echo '[#][#] mine' >far/niveau.txt
has "$(summary -- sh far/builder.sh)" '^pass 4 /'
same "$(<far/niveau.txt)" '[#][#] mine'

spoil 'pass 4 /' 's|open("niveau.txt"|open(__import__("pathlib").Path.home() / "niveau.txt"|'
spoil 'wrong 4 min-width /' 's/print("Ligne trop courte")/&; num += 1/'
spoil 'wrong 3 23 /' 's/print("Choix invalide")/&; ligne += "[#]" * (choix == "W")/; s/"w")/"w", encoding="utf-16")/'
