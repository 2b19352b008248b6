#!/bin/bash
# One change to a program that meets every criterion fails that criterion alone.
. tests/scripts/judge/life_submissions.sh

# usage: changed 'VERDICT MISTAKE' 'CRITERIA THAT FAIL' [OLD NEW]...
changed() {
    edited "$(<tests/scripts/judge/programs/complete.py)" "${@:3}" >main.py
    gives "$1" "$2" main.py
}

changed 'pass none' ''
same "$(grep -c '^criterion .* pass$' <<<"$out")" 13

# None of these is a mistake: a bar over the top rows, a random start, another key.
changed 'pass none' '' '# panel' 'screen.fill((90, 90, 90), (0, 0, W, 40))'
changed 'pass none' 'starts-paused rate' 'tick(10)' 'tick(30)' \
    '= empty(), True' '= [[random.randint(0, 1) for x in range(COLS)] for y in range(ROWS)], False'
changed 'pass none' quit K_SPACE K_p 'pygame.quit()' pass 'sys.exit()' pass
has "$out" 'method window, then code at main.py:48 .*criterion pause untested'

changed 'wrong uncomputed-border' wrap $'range(ROWS):\n        above' $'range(1, ROWS - 1):\n        above' \
    $'range(COLS):\n            n' $'range(1, COLS - 1):\n            n'
changed 'wrong transposed' 'window rules' '800, 600' '600, 600' 'new[y][x]' 'new[x][y]'
changed 'wrong unknown' click 'grid[y][x] = int' 'grid[y][x] == int'
changed 'wrong unknown' pause 'paused = not paused' 'paused = False'

changed 'crash unknown' '' '(y + 1) % ROWS' 'y + 1'
has "$out" 'detail main.py:21: IndexError'
has "$err" 'the key Space was pressed'
changed 'crash unknown' quit 'sys.exit()' pass
# Drawing after pygame.quit() brings some versions of Python down like this.
changed 'crash unknown' quit 'sys.exit()' 'import faulthandler, os; faulthandler.enable(2); os.abort()'
has "$out" 'detail main.py:52: Fatal Python error: Aborted'

# By hand, the second loop gets some of the clicks, so it is not held against the program.
changed 'pass none' '' 'while True:' $'while True:\n    pygame.event.get()'
has "$err" 'two loops'

# A missing library is no crash, and does not stop a function that does without it.
changed 'pass none' '' 'import sys' 'import sys, absent_library'
has "$err" "No module named 'absent_library'"

# A missing file is no crash either, but such a program cannot pass unseen.
changed 'not-found unknown' '' 'import sys' $'import sys\nopen("logs/game.log", "w")'
has "$out" 'window stops at main.py:4: FileNotFoundError.*rules pass'

# datetime follows the simulated clock.
changed 'pass none' '' 'import sys' $'import sys\nfrom datetime import datetime' \
    'clock.tick(10)' $'start = datetime.now()
    while (datetime.now() - start).total_seconds() < 0.1: pygame.time.wait(5)'
has "$out" 'rate pass'

# While a function is tried, a rectangle still has its real size.
edited "$(<tests/scripts/judge/programs/complete.py)" \
    '800, 600' '*pygame.Rect(0, 0, 800, 600).size' >main.py
run life-check --submission main.py --function step
has "$out" 'verdict pass'

# What a real window and a real clock would give.
changed 'pass none' '' 'pygame.QUIT' 'pygame.WINDOWCLOSE' 'import sys' 'import datetime, pickle, sys
pickle.dumps(datetime.datetime.now())' \
    'clock.tick(10)' 'start = pygame.time.get_ticks(); 1 / (pygame.time.get_ticks() - start); clock.tick(10)'

# With another key the window is not driven, and the step is held to what the loop does with it.
sed 's/K_SPACE/K_p/; s/grille = prochaine_etape(grille)/grille[1:] = prochaine_etape(grille)[1:]/' \
    "$ROOT/samples/grading/life/team-1/main.py" >main.py
run life-check --seed 1 --submission main.py
has "$out" 'verdict wrong.*then code at'
