#!/bin/bash
# Moodle's grading worksheet. The points are typed, so that no program has to run.
. tests/lib.sh

mkdir -p class/{Owls_7,Wrens_8,Wrens_9,Robins_10,Larks_11,Swifts_12}_assignsubmission_file
printf '1 2\n2 1\n' >weights
cat >marks <<'END'
submission,1,2,comment
Owls,2,0,"=1+1 <b>
""see"""
Wrens (8),0,2,
Wrens (9),2,,
Robins,2,5,
Larks,2,1,
END
fill() { run ludix-grade mario class --weights weights --marks marks --worksheet "$@"; }

subject='English, with every other cell as it was'
printf '%b\n' \
    '\xef\xbb\xbfIdentifier,"Full name",Grade,"Maximum Grade","Grade can be changed","Online text","Feedback comments"' \
    '"Participant 8",Wrens,,100.00,Yes,"a  \n%% b\n```\n\n""c""",' \
    '"Participant 9",Wrens,,100.00,Yes,=kept,old' \
    '"Participant 7","Night Owls",50.00,100.00,Yes,,' \
    '"Participant 10",Robins,,100.00,Yes,,' \
    '"Participant 11",Larks,,100.00,No,,' \
    '"Participant 70",Herons,,100.00,Yes,,' >english.csv
fill english.csv
FIRST='Not met: the program runs without an error.'
SECOND='Not met: the difficulty is asked for at the start.'
same "$status:$out" "0:$(sed -e "2s/,,100/,66.67,100/; 6s|\$|Points: 2 / 3. $FIRST|" \
    -e "8s|50.00\(.*\)|66.67\1\"Points: 2 / 3. $SECOND =1+1 \&#60;b\&#62; \"\"see\"\"\"|" \
    -e '9s|,,100\(.*\)|,100,100\1Points: 7 / 3.|' english.csv)"$'\n'
for warning in 'Wrens \(9\) gets no grade: some points' 'Owls had the grade 50' \
    'Larks gets no grade: Moodle has locked' 'Herons gets no grade: no submission' \
    'Swifts gets no grade: no participant'; do
    has "$err" "$warning"
done

subject='French, where a no-break space may follow Participant'
printf '%b\n' 'Identifiant;Nom complet;Note;Note maximale;Feedback par commentaires' \
    'Participant\xc2\xa08;Wrens;;20,00;' >french.csv
fill french.csv -o french.csv
has "$(<french.csv)" $'\nParticipant\xc2\xa08;Wrens;13,33;20,00;Points.* 2 / 3. Non atteint'

subject='a group has a number of its own, which is no participant'"'"'s'
printf '%s\n' 'Identifier,Full name,Group,Grade,Maximum grade' 'Participant 1,First,Owls,,3' \
    'Participant 2,Second,Owls,,3' 'Participant 7,Third,Herons,,3' >groups.csv
fill groups.csv
same "$(cut -d , -f 4 <<<"$out" | paste -sd ' ')" 'Grade 2 2  '

subject='what is no worksheet is refused'
fill marks
has "$status:$out:$err" "^2::.*no heading 'Identifier' or 'Identifiant'"
fill <(printf 'Identifier,Grade,Maximum grade\nParticipant 7,,Good\n')
has "$status:$out:$err" "^2::.*:2: expected the maximum grade"
fill english.csv -o marks
has "$status:$err" '^2:.*holds your own marks'
