#!/bin/bash
# Archives and notebooks. Each program imports règles.py, whose first line fails: so the detail
# shows that both files were unpacked, and under the right names.
. tests/lib.sh
. tests/scripts/judge/python.sh

field() { run mario-check --submission "$2" && sed -n "s/^$1 //p" <<<"$out"; }
arrives() { subject=$1 && has "$(field detail "$1")" 'règles.py:1: ZeroDivisionError'; }

mkdir tp
echo 'import règles' >tp/main.py
echo '1 / 0' >tp/règles.py

arrives tests/scripts/judge/archives/work.7z
arrives tests/scripts/judge/archives/work.rar
for compression in '' gz bz2 xz; do
    "$PYTHON" -c "import tarfile
with tarfile.open('work.tar.$compression'.strip('.'), 'w:$compression') as tar: tar.add('tp')"
done
for archive in work.tar*; do arrives "$archive"; done
cp work.tar.gz no-ending && arrives no-ending

# usage: zip_named ZIP PYTHON-BYTES
# Python would mark the name as UTF-8, which most tools do not.
zip_named() {
    "$PYTHON" -c "import zipfile
name = $2
with zipfile.ZipFile('$1', 'w') as z: z.write('tp/main.py'); z.write('tp/règles.py', 'X' * len(name))
data = open('$1', 'rb').read().replace(b'X' * len(name), name)
open('$1', 'wb').write(data)"
}
zip_named linux.zip "b'tp/r\xc3\xa8gles.py'" && arrives linux.zip
zip_named windows.zip "b'tp\\\\r\x8agles.py'" && arrives windows.zip
zip_named mac.zip "b'tp/re\xcc\x80gles.py'" && arrives mac.zip
cp -r tp mac && mv mac/règles.py mac/$'re\xcc\x80gles.py' && arrives mac

mkdir inner && cp tests/scripts/judge/archives/work.7z inner && tar -czf nested.tgz inner
arrives nested.tgz
cp -r tp text && mv text/règles.py{,.txt} && arrives text

mkdir twins && cp tp/main.py twins && cp tp/règles.py twins/first.py
ln twins/first.py twins/règles.py && tar -cf twins.tar twins/{main,first,règles}.py
arrives twins.tar

subject='a damaged archive spoils only itself, and none of it is judged'
mkdir pair && sed 's,1 / 0,1 / 1,' linux.zip >pair/a.zip
same "$(field verdict pair)" unreadable
has "$(field detail pair)" 'a.zip: .*CRC'
cp mac.zip pair/b.zip && arrives pair
same "$(field entry pair)" b/tp/main.py

subject='a link in an archive is never followed'
mkdir outside && "$PYTHON" -c "import tarfile
with tarfile.open('links.tar', 'w') as tar:
    link = tarfile.TarInfo('door'); link.type, link.linkname = tarfile.SYMTYPE, '$PWD/outside'
    tar.addfile(link); tar.add('tp/main.py', 'door/notes.txt')
    link = tarfile.TarInfo('main.py'); link.type, link.linkname = tarfile.LNKTYPE, '$PWD/tp/main.py'
    tar.addfile(link)"
same "$(field verdict links.tar):$(ls outside)" not-found:

subject='a notebook is its code cells'
cat >work.ipynb <<'END'
{"cells": [
  {"cell_type": "markdown", "source": ["Not [code"]},
  {"cell_type": "code", "source": ["!pip install pygame\n", "%matplotlib inline"]},
  {"cell_type": "code", "source": "%%bash\nls -l"},
  {"outputs": [{"text": ["]}"]}], "source": ["raise OSError(\"\u00e9\ud83d\ude00\")"],
   "cell_type": "code"}
 ], "nbformat": 4}
END
has "$(field detail work.ipynb)" '^work.py:3: OSError: é😀'
head -c 100 work.ipynb >cut.ipynb
has "$(field detail cut.ipynb)" 'damaged notebook'
