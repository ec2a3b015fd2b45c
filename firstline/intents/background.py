"""Texts with no intent. They show even a bot of three examples what "none of these" looks like."""

import random
import string

KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "йцукенгшщзхъ", "фывапролджэ")
GIBBERISH_COUNT = 48

# Model-written. Everyday grammar, on subjects that no helpdesk is likely to handle.
UNRELATED = (
    "the river freezes every winter",
    "my neighbour keeps bees behind the shed",
    "why do owls hunt at night?",
    "I painted the fence green last summer",
    "can you juggle three oranges",
    "The goat ate my scarf and now it won't move.",
    "who carved that statue",
    "we walked along the cliffs until sunset",
    "how deep do moles dig?",
    "it isn't a comet, just a cloud",
    "she has been learning the bassoon for years",
    "tell the shepherd that the gate is open",
    "I'd like to see a glacier one day",
    "our choir doesn't sing ballads any more",
    "where do eels come from",
    "there are two herons on the roof again",
    "is granite older than chalk?",
    "please don't feed the swans",
    "the kite got stuck in a tree this morning",
    "what did the Romans write on",
    "I can't whistle, I have tried many times",
    "My grandfather was a lighthouse keeper.",
    "the tide should turn in 20 minutes",
    "do squirrels remember where they hide acorns",
    "moss",
    "volcano",
    "purple giraffe",
    "medieval pottery",
    "a pile of wet leaves",
    "triangles and circles",
    "the thing is somewhere under the hay",
    "when will the cherry trees blossom?",
)


def background_texts() -> list[str]:
    chance = random.Random(0)

    def gibberish() -> str:
        letters = chance.choice([*KEYBOARD_ROWS, *[string.ascii_lowercase] * 3])
        lengths = [chance.randint(4, 9) for _ in range(chance.choice([1, 1, 2, 3]))]
        return " ".join("".join(chance.choices(letters, k=length)) for length in lengths)

    return ["", *UNRELATED, *(gibberish() for _ in range(GIBBERISH_COUNT))]
