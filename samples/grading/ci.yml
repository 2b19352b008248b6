# Checks a Life submission at each push. Copy it to .github/workflows/ in the student's repository,
# and set the repository variable LUDIX_URL to where ludix can be cloned from. The three commands
# are the same on any other CI service.
name: Life
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: git clone --depth 1 "${{ vars.LUDIX_URL }}" ../ludix
      - run: make -s -C ../ludix deps all
      - run: >
          ../ludix/build/bin/life-check --seed 1 --size 40x30 --tap --
          python3 ../ludix/samples/grading/pygame_adapter.py main.py
