# The assignment's dialogue.
$ printf '%s\n' 0 2 f 11 5 fin | mario-build --lang fr --seed 1
  Constructeur de niveaux Mario
  ═════════════════════════════════
(empty)
  Difficulté (1 = facile, 2 = moyen, 3 = difficile) : 0
  Difficulté invalide : il faut 1, 2 ou 3.
  Difficulté (1 = facile, 2 = moyen, 3 = difficile) : 2
(empty)
──────────────────────────────────────────────────
→   (1)
  [?] aléatoires : 0 / 1 minimum
──────────────────────────────────────────────────
(empty)
  A) [#] Bloc       B) [ ] Vide       C) [^] Trampoline
  D) [>] Accélérer  E) [<] Décélérer  F) [?] Aléatoire
  NL) Nouvelle ligne                   FIN) Terminer
(empty)
  Bloc   : f
  Nombre : 11
  Nombre invalide : il faut un nombre de 1 à 10.
  Nombre : 5
(empty)
──────────────────────────────────────────────────
→ [#][^][>][#][#]  (1)
  [?] aléatoires : 5 / 1 minimum
──────────────────────────────────────────────────
(empty)
  A) [#] Bloc       B) [ ] Vide       C) [^] Trampoline
  D) [>] Accélérer  E) [<] Décélérer  F) [?] Aléatoire
  NL) Nouvelle ligne                   FIN) Terminer
(empty)
  Bloc   : fin
(empty)
  Score de complexité : 8
  Niveau sauvegardé dans « niveau.txt »
  Glisse ce fichier dans le Mario Runner !
$ cat niveau.txt
[#][^][>][#][#]

# Every refusal says why, and an older level is kept.
$ printf '%s\n' 1 U NL X %% A 10 FIN A 10 A 10 A 10 A 1 NL U F 1 NL FIN U FIN |
>     mario-build --seed 1 | grep -e Refused -e Invalid
  Refused: there is nothing to undo.
  Refused: a line needs at least 5 blocks, and this one has 0.
  Invalid choice: answer A to F, NL, FIN, or U to undo.
  Invalid choice: answer A to F, NL, FIN, or U to undo.
  Refused: this line needs 1 random block and has 0; F adds some.
  Refused: a line has at most 40 columns, and this one already has 40.
  Refused: this line needs 1 random block and has 0; make room with U, which undoes an addition.
  Refused: this line is empty; add at least 5 blocks, or take it back with U.
$ cat niveau.txt~
[#][^][>][#][#]

# With -o -, standard output holds the level alone.
$ printf '%s\n' 2 F 5 FIN | mario-build --seed 1 -o - 2>dialogue.txt; tail -n 2 dialogue.txt
[#][^][>][#][#]
  Complexity score: 8
  Level written to standard output

# The end of the answers loses nothing, and overwrites nothing.
$ echo precious > niveau.log
$ head -n 16 samples/mario/answers.txt | mario-build --seed 2 -o "Léa's level.txt" >/dev/null
mario-build: the answers ended before FIN; no level was saved
mario-build: the log is kept; to go on, run: mario-build --resume niveau-2.log -o 'Léa'\''s level.txt'
[2]
$ tail -n +16 samples/mario/answers.txt | mario-build --resume niveau-2.log -o castle.txt | tail -n 3
  Complexity score: 28
  Level saved in 'castle.txt'
  Drop this file into the Mario Runner!
$ cmp castle.txt samples/mario/castle.txt; grep -v '^#' samples/mario/castle.log | cmp - niveau-2.log; cat niveau.log
precious

# Nor does a failed save: the finished log needs no more answers.
$ mario-build --seed 2 -o /dev/full --log full.log samples/mario/answers.txt >/dev/null
mario-build: /dev/full: cannot write: No space left on device
mario-build: the log is kept; to go on, run: mario-build --resume full.log
[2]
$ mario-build --resume full.log -o missing/level.txt >/dev/null
mario-build: missing/level.txt: cannot write: No such file or directory
[2]
$ mario-build --resume full.log -o again.txt >/dev/null; cmp again.txt castle.txt

# A dialogue that cannot be shown is trouble, but the level is saved.
$ mario-build --seed 2 -o blind.txt samples/mario/answers.txt >/dev/full
mario-build: <stdout>: cannot write: No space left on device
[2]
$ cmp blind.txt castle.txt

# Before the difficulty there is nothing to keep.
$ mario-build --seed 1 >/dev/null; ls niveau*.log
mario-build: the answers ended before FIN; no level was saved
niveau-2.log
niveau.log

# Refusals.
$ mario-build --log missing/build.log
mario-build: missing/build.log: cannot write: No such file or directory
[2]
$ mario-build --log niveau.txt
mario-build: --output and --log cannot name the same file
Try 'mario-build --help'.
[2]
$ mario-build --resume samples/mario/answers.txt
mario-build: samples/mario/answers.txt:1: these are typed answers, not a log; give them as the operand
[2]
$ mario-build --resume missing.log
mario-build: missing.log: No such file or directory
[2]
$ mario-build --seed 1 missing.txt
mario-build: missing.txt: No such file or directory
[2]
$ { echo 1; yes; } | mario-build --seed 1 --log endless.log >/dev/null
mario-build: the build has reached the limit of 100000 turns
mario-build: the log is kept; to go on, run: mario-build --resume endless.log
[2]

# The log must not replace the level, under any spelling.
$ mkdir sub; mario-build --log sub/../new.txt -o new.txt
mario-build: --output and --log cannot name the same file
Try 'mario-build --help'.
[2]
$ echo kept >real.txt; ln -s real.txt link.txt; mario-build --log link.txt -o real.txt
mario-build: --output and --log cannot name the same file
Try 'mario-build --help'.
[2]

# A file of answers that cannot be read is named.
$ mario-build --seed 1 sub >/dev/null
mario-build: sub: Is a directory
[2]

# A level that Mario cannot finish is saved, with a word of warning.
$ printf '%s\n' 1 A 2 B 1 A 2 F 1 FIN | mario-build --seed 1 | tail -n 3
  Level saved in 'niveau.txt'
  Beware: Mario falls into the hole in column 2.
  Drop this file into the Mario Runner!
