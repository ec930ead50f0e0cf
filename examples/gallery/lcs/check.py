import sys
from pathlib import Path

strings, output, answer = (Path(path).read_text().split() for path in sys.argv[1:])
found = "".join(output[1:])
if output[:1] != answer[:1] or len(found) != int(answer[0]):
    sys.exit(f"the longest has {answer[0]} letters")
for letters in map(iter, strings):
    if not all(letter in letters for letter in found):
        sys.exit("it is not in both strings")
