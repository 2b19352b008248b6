#!/bin/bash
# Programs that are compiled, or that cannot start: whose fault is it?
. tests/scripts/judge/mm_games.sh

# usage: in_c FILE 'VERDICT MISTAKE CRITERIA THAT FAIL' HEADER STATEMENTS [OLD NEW]...
# A right game, which offers no other and takes any guess. The statements open its main().
in_c() {
    subject=$4
    edited "#include <$3>
$(<tests/submissions/mastermind/dialogue.c)" '    int s[4]' "$4 int s[4]" "${@:5}" >source
    gives "$2" "$1" <source
}
RIGHT='pass none bad-guess replay' SEED='srand(time(0));'

in_c game.c "$RIGHT" time.h "time_t start = time(0); srand(start);" \
    'printf(' 'if (n == 4) printf("%ld\n", 99 / (time(0) - start)); printf('
in_c game.c "$RIGHT" sys/time.h 'struct timeval now; gettimeofday(&now, 0); srand(now.tv_sec);'
in_c game.cpp "$RIGHT" thread 'using namespace std::chrono; std::this_thread::sleep_for(hours(1));
    srand(system_clock::to_time_t(system_clock::now()));'

# These compile in some standard of the language, if not in this compiler's usual one.
in_c game.c "$RIGHT" time.h "$SEED bool is_new = true;" 'void evaluer' 'inline void evaluer'
in_c game.cpp "$RIGHT" ctime "$SEED char name[9]; if (0) gets(name);"
in_c game.cpp "$RIGHT" ctime "$SEED std::set<int>().contains(1);"
in_c game.c "$RIGHT" time.h "$SEED"$'/*\n%%\n*/'
subject='a source in UTF-16'
iconv -t UTF-16 tests/submissions/mastermind/dialogue.c >wide.c
run mm-check --submission wide.c
has "$out" 'verdict pass'

# These need another system.
for statement in 'strrev(0);' '__int64 big;' 'fgetc(fopen("C:/rules.txt", "r"));'; do
    in_c game.c 'not-found unknown' time.h "$statement"
done
has "$out" 'signal 11; file not found: C:/rules.txt'
in_c game.cpp 'not-found unknown' ctime 'Sleep(10);'
in_c game.cpp 'not-found unknown' ctime '' 'int main' 'void main'
in_c game.cpp 'not-found unknown' locale 'std::locale("French_France");'
in_c game.cpp 'crash unknown' ctime 'missing++;'

# usage: in_java FILE VERDICT [OLD NEW]...
in_java() {
    subject="$1 ${4-}"
    edited "$(<tests/submissions/mastermind/Partie.java)" "${@:3}" >"$1"
    run mm-check --submission "$1"
    has "$out" "verdict $2"
}
if command -v javac >/dev/null; then
    # Getting as far as its first statement shows that the right class was started.
    STARTS=('int[] s = new' 'new int[]{0}[1]++; int[] s = new')
    in_java 'team 3_Partie (1).java' 'crash.*ArrayIndexOutOfBounds' "${STARTS[@]}"
    in_java Partie.java 'crash.*ArrayIndexOutOfBounds' "${STARTS[@]}" 'import' '/**/ package a.b; import' \
        'public class Partie' $'public class Partie {}\nclass Launcher'
    in_java Partie.java 'crash.*ArrayIndexOutOfBounds' "${STARTS[@]}" 'class Partie' 'final class PartieDeux'
    in_java Partie.java not-found 'in.next()' 'Keyboard.next()'
    in_java Partie.java not-found 'in.next()' 'in.newerMethod()'
    in_java Partie.java crash 'in.next()' 'input.next()'
fi

subject='what does not compile'
gives 'crash unknown' game.c <<<'int main(void) { return missing; }'
has "$out" 'detail does not compile: game.c:1.*missing'
subject='what does not compile, and further on lacks a header too'
gives 'crash unknown' game.cpp <<<$'#include <iostream>\nint main() { if (1) else 2; }\nstd::vector<int> v;'
subject='what needs a newer compiler'
gives 'not-found unknown' game.cpp <<<$'#include <string>\nint main() { return std::not_yet_standard(); }'
subject='what needs a file that a library lacks here'
gives 'not-found unknown' game.py <<<$'import importlib.metadata\nimportlib.metadata.version("absent")\ninput("Guess: ")'
subject='what needs arguments'
gives 'not-found unknown' game.py <<<'import argparse
parser = argparse.ArgumentParser()
parser.add_argument("mode")
parser.parse_args()'
echo 'int main(int argc, char *argv[]) { return *argv[argc]; }' >needy.c
for command in mm-check mario-check; do
    run $command --submission needy.c
    has "$out" 'verdict not-found.*signal 11'
    has "$err" 'needs arguments'
done
subject='a Java program that starts in a file named as tests are'
if command -v javac >/dev/null; then
    mkdir tester && sed 's/void main(/void play(/' tests/submissions/mastermind/Partie.java >tester/Partie.java
    echo 'class Tester { public static void main(String[] a) { new Partie(); int b = a[0].length(); } }' >tester/Tester.java
    run mm-check --submission tester
    has "$out" 'entry Tester.java.*detail .*ArrayIndexOutOfBounds'
    lacks "$out" 'connection'
    subject='a main() in a comment'
    echo 'class MasterMind { /* black white secret guess, mastermind: void main(String[] a) */ }' >tester/MasterMind.java
    run mm-check --submission tester
    has "$out" 'entry Tester.java'
    subject='a Swing window'
    gives 'not-found unknown' Game.java <<'END'
class Game { public static void main(String[] a) { java.awt.EventQueue.invokeLater(javax.swing.JFrame::new); } }
END
    has "$err" 'needs a display'
fi
subject='a part in another folder, and a draft that does not compile'
mkdir -p parts/lib
echo 'int play(void); int main(void) { return play(); } /* mastermind */' >parts/main.c
sed 's/ main(/ play(/' tests/submissions/mastermind/dialogue.c >parts/lib/play.c
run mm-check --submission parts
has "$out" 'verdict pass'
mv parts/lib/play.c parts && echo 'int play(void) { unfinished' >parts/lib/play.c
run mm-check --submission parts
has "$out" 'verdict pass'
subject='a web page'
gives 'not-found unknown' game.html <<<'<p>Mastermind'
has "$out" 'detail a web page'
subject='a missing compiler'
mkdir java && cp tests/submissions/mastermind/Partie.java java
run env PATH=/nowhere "$(command -v mm-check)" --submission java
has "$out" 'verdict not-found.*package default-jdk-headless'

subject=JavaScript
if command -v node >/dev/null; then
    gives 'wrong blacks-as-whites scoring win lose bad-guess' game.js <<'END'
const secret = [0, 0, 0, 0].map(() => "abcdef"[Math.floor(6 * Math.random())]);
console.log("Guess 4 letters, a bis f");
require("readline").createInterface({ input: process.stdin }).on("line", guess => {
    const count = (code, letter) => [...code].filter(other => other == letter).length;
    const both = [..."abcdef"].reduce((n, c) => n + Math.min(count(secret, c), count(guess, c)), 0);
    console.log(`Black: ${secret.filter((c, i) => c == guess[i]).length}, white: ${both}`);
});
END
else
    skip 'Node.js is missing'
fi
