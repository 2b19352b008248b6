#!/bin/sh
# Makes a worksheet and its answer key: two web pages, ready to print from a browser.
#
#     worksheet.sh [-l en|fr] [-o FOLDER] life|mastermind|mario SEED
#
# It writes GAME-SEED.html and GAME-SEED-key.html. The same seed always gives the same exercises,
# so a seed for each row of the class gives neighbours different ones.
set -eu

usage() {
    echo "usage: $0 [-l en|fr] [-o FOLDER] life|mastermind|mario SEED" >&2
    exit 2
}

case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
fr*) language=fr ;;
*) language=en ;;
esac
folder=.
while getopts l:o: option; do
    case $option in
    l) language=$OPTARG ;;
    o) folder=$OPTARG ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
[ $# -eq 2 ] || usage
game=$1 seed=$2
case $language in en | fr) ;; *) usage ;; esac
case $game in life | mastermind | mario) ;; *) usage ;; esac
case $seed in '' | *[!0-9]*) usage ;; esac

# Prints the English text or the French one.
say() {
    if [ "$language" = fr ]; then echo "$2"; else echo "$1"; fi
}

# Prints its first argument on the key, and its second on the worksheet.
answer() {
    if [ "$page" = key ]; then echo "$1"; else echo "$2"; fi
}

# usage: picture TEXT COMMAND [OPTION...]
# The picture is kept inside the page, and the text that it shows is its description.
picture() {
    text=$1
    shift
    svg=$(echo "$text" | "$@" --to svg)
    echo "<img src=\"data:image/svg+xml;base64,$(echo "$svg" | base64 -w 0)\" alt=\""
    echo "$text" | sed 's/</\&lt;/g; s/>/\&gt;/g'
    echo '">'
}

life() {
    say "<p>A live cell (black) stays alive if 2 or 3 of its 8 neighbours are alive. A dead cell
comes to life if exactly 3 are. All other cells die or stay dead. The edges wrap round: the top row
touches the bottom row, and the left column touches the right column.</p>
<p><b>Each row starts with generation 0. Draw generations 1, 2 and 3.</b></p>" \
        "<p>Une cellule vivante (noire) le reste si 2 ou 3 de ses 8 voisines sont vivantes. Une
cellule morte naît si exactement 3 le sont. Toutes les autres meurent ou restent mortes. Les bords
se rejoignent : la ligne du haut touche celle du bas, et la colonne de gauche celle de droite.</p>
<p><b>Chaque rangée commence par la génération 0. Dessinez les générations 1, 2 et 3.</b></p>"
    empty=$(life-gen --size 6x6 --density 0 --count 3)
    echo '<ol>'
    index=0 found=0
    while [ $found -lt 4 ]; do
        board=$(life-gen --size 6x6 --density 0.3 --seed "$seed" --start $index)
        index=$((index + 1))
        # A board that dies out would leave nothing to draw.
        [ "$(echo "$board" | life-step -n 3 --population)" -gt 0 ] || continue
        found=$((found + 1))
        run=$(echo "$board" | life-run -n 3)
        echo '<li>'
        picture "$(answer "$run" "$board
$empty")" life-render --paper --cell 22 --tile 4
    done
    echo '</ol>'
}

# Prints lines of `GUESS BLACK WHITE` as rows of a table.
rows() {
    sed 's|^|<tr><td>|; s| |<td>|g'
}

mastermind() {
    say "<p>A code has 4 pegs, among R (red), B (blue), J (yellow), V (green), O (orange) and
G (grey). A colour may repeat. A guess earns a black peg for each right colour in the right place,
then a white peg for each other right colour. Each peg counts only once.</p>
<p><b>Count the black and white pegs of each guess.</b></p>" \
        "<p>Un code a 4 pions, parmi R (rouge), B (bleu), J (jaune), V (vert), O (orange) et
G (gris). Une couleur peut se répéter. Un essai gagne un pion noir par bonne couleur bien placée,
puis un pion blanc par autre bonne couleur. Chaque pion ne compte qu'une fois.</p>
<p><b>Comptez les pions noirs et blancs de chaque essai.</b></p>"
    heads=$(say '<th>Guess<th>Black<th>White' '<th>Essai<th>Noirs<th>Blancs')
    echo "<table><tr><th>Secret$heads"
    mm-gen --seed "$seed" --count 16 | paste -d ' ' - - | while read -r secret guess; do
        echo "$secret $guess $(answer "$(mm-score "$secret" "$guess")" ' ')"
    done | rows
    echo '</table>'
    say '<p><b>Only one secret fits each of these games. Find it.</b></p>' \
        '<p><b>Un seul secret convient à chacune de ces parties. Trouvez-le.</b></p>'
    for index in 16 17 18; do
        clues=$(mm-gen --puzzle --seed "$seed" --start $index)
        clues=$(echo "$clues" | sed 1d)
        secret=$(echo "$clues" | mm-solve --candidates)
        echo "<table class=\"game\"><tr>$heads"
        echo "$clues" | rows
        echo "<tr><th>Secret<td colspan=\"2\">$(answer "$secret" '')</table>"
    done
}

# How a level's run ends, in words.
ending() {
    last=$(echo "$1" | mario-run | tail -n 1)
    column=${last%% *}
    case $last in
    *wall*) say "He hits a wall in column $column." "Il heurte un mur en colonne $column." ;;
    *hole*) say "He falls in column $column." "Il tombe en colonne $column." ;;
    *) say "He reaches the flag." "Il atteint le drapeau." ;;
    esac
}

mario() {
    say "<p>Mario moves one column a step, and lands on its highest block. He can climb 1 block, or
2 from a green spring; anything higher is a wall. He can drop from any height, but a column with no
block is a hole. From a yellow block on, he moves two columns a step and ignores the one between,
until he lands on a purple block.</p>
<p><b>Mark each place where Mario lands. How does his run end, and where?</b></p>" \
        "<p>Mario avance d'une colonne par pas, et se pose sur son plus haut bloc. Il peut monter de
1 bloc, ou de 2 depuis un ressort vert ; au-delà, c'est un mur. Il peut descendre de toute hauteur,
mais une colonne sans bloc est un trou. À partir d'un bloc jaune, il avance de deux colonnes par pas
et ignore celle du milieu, jusqu'à ce qu'il se pose sur un bloc violet.</p>
<p><b>Marquez chaque endroit où Mario se pose. Comment sa course finit-elle, et où ?</b></p>"
    echo '<ol>'
    index=0 found=0
    while [ $found -lt 3 ]; do
        level=$(mario-gen -d 2 --unchecked --width 17 --seed "$seed" --start $index | sed 1d)
        index=$((index + 1))
        # A run that ends at once would be no exercise.
        [ "$(echo "$level" | mario-run | wc -l)" -ge 7 ] || continue
        found=$((found + 1))
        echo '<li>'
        if [ "$page" = key ]; then
            picture "$level" mario-render
        else
            picture "$level" mario-render --no-path
        fi
        echo "<p>$(answer "$(ending "$level")" '<span class="line"></span>')</p>"
    done
    echo '</ol>'
}

write_page() {
    case $game in
    life) title=$(say "The Game of Life" "Le jeu de la vie") ;;
    mastermind) title=Mastermind ;;
    mario) title=$(say "Mario's run" "La course de Mario") ;;
    esac
    title="$title, $(answer "$(say "answer key" corrigé)" "$(say worksheet fiche)") $seed"
    cat <<END
<!DOCTYPE html>
<html lang="$language">
<meta charset="utf-8">
<title>$title</title>
<style>
@page { margin: 12mm }
body { font: 10pt sans-serif; max-width: 175mm; margin: auto }
h1 { font-size: 16pt }
li, table { break-inside: avoid }
img { vertical-align: top }
table { border-collapse: collapse; margin: 4mm 0 }
table.game { float: left; margin-right: 5mm }
th, td { border: 1px solid gray; padding: 1.5mm 2mm; text-align: center }
td { font: 13pt monospace; letter-spacing: 1pt }
.line { display: inline-block; width: 100mm; border-bottom: 1px dotted }
</style>
<h1>$title</h1>
END
    answer '' "<p>$(say Name: 'Nom :') <span class=\"line\"></span></p>"
    "$game"
}

# Both pages are made before either is written, so that a failure leaves no half of a page.
page=worksheet
worksheet=$(write_page)
page=key
key=$(write_page)
mkdir -p "$folder"
echo "$worksheet" >"$folder/$game-$seed.html"
echo "$key" >"$folder/$game-$seed-key.html"
echo "$folder/$game-$seed.html"
echo "$folder/$game-$seed-key.html"
