"""An answer to the Life assignment with a classic mistake. Which one?"""

import random

import pygame

TAILLE_CASE = 20


def voisins(x: int, y: int) -> int:
    total = -grille[y][x]
    for ligne in range(y - 1, y + 2):
        for colonne in range(x - 1, x + 2):
            try:
                total += grille[ligne][colonne]
            except IndexError:
                pass
    return total


def prochaine_etape(grille: list[list[int]]) -> list[list[int]]:
    return [[int(voisins(x, y) in ((2, 3) if grille[y][x] else (3,))) for x in range(cols)]
            for y in range(rows)]


pygame.init()
fenetre = pygame.display.set_mode((800, 600))
cols, rows = fenetre.get_width() // TAILLE_CASE, fenetre.get_height() // TAILLE_CASE
grille = [[random.randint(0, 1) for x in range(cols)] for y in range(rows)]
horloge = pygame.time.Clock()
while all(event.type != pygame.QUIT for event in pygame.event.get()):
    grille = prochaine_etape(grille)
    for y in range(rows):
        for x in range(cols):
            fenetre.fill("green" if grille[y][x] else "black",
                         (x * TAILLE_CASE, y * TAILLE_CASE, TAILLE_CASE, TAILLE_CASE))
    pygame.display.flip()
    horloge.tick(10)
