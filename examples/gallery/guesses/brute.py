left, questions = int(input()), 0
while left > 1:
    left, questions = (left + 1) // 2, questions + 1
print(questions)
