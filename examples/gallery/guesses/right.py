print((int(input()) - 1).bit_length())
