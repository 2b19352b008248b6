"""The core of an answer to the Mario assignment: its dialogue, without the display or the score."""

import random

BLOCS = {"A": "[#]", "B": "[ ]", "C": "[^]", "D": "[>]", "E": "[<]"}


def calculer_min_aleatoires(num_ligne: int) -> int:
    return num_ligne


def resoudre_aleatoire(difficulte: int) -> str:
    # Plus la difficulté est haute, plus il y a de trous.
    return random.choices(list(BLOCS.values()), [6, difficulte, 1, 1, 1])[0]


def demander(question: str, maximum: int) -> int:
    while (reponse := input(question)) not in map(str, range(1, maximum + 1)):
        print(f"  Entre un nombre de 1 à {maximum}.")
    return int(reponse)


difficulte = demander("  Difficulté (1 = facile, 2 = moyen, 3 = difficile) : ", 3)
lignes: list[list[str]] = [[]]
aleatoires = 0
while True:
    choix = input("  Bloc   : ").upper()
    complete = len(lignes[0]) >= 5 and aleatoires >= calculer_min_aleatoires(len(lignes))
    if choix in BLOCS or choix == "F":
        nombre = demander("  Nombre : ", 10)
        if len(lignes[0]) + nombre > 40:
            print("  Une ligne a 40 colonnes au plus.")
        elif choix == "F":
            lignes[0] += [resoudre_aleatoire(difficulte) for _ in range(nombre)]
            aleatoires += nombre
        else:
            lignes[0] += [BLOCS[choix]] * nombre
    elif choix == "NL" and complete and len(lignes) < 8:
        lignes.insert(0, [])
        aleatoires = 0
    elif choix == "FIN" and complete:
        break
    else:
        print("  Choix refusé.")
with open("niveau.txt", "w", encoding="utf-8") as fichier:
    fichier.writelines("".join(ligne) + "\n" for ligne in lignes)
