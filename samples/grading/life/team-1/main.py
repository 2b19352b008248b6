"""A right answer to the Life assignment: click to draw, space to start or pause."""

import pygame

LARGEUR, HAUTEUR, TAILLE_CASE = 800, 600, 20
nb_colonnes = LARGEUR // TAILLE_CASE
nb_lignes = HAUTEUR // TAILLE_CASE

pygame.init()
screen = pygame.display.set_mode((LARGEUR, HAUTEUR))
clock = pygame.time.Clock()
grille = [[0 for x in range(nb_colonnes)] for y in range(nb_lignes)]


def compter_voisins(grille: list[list[int]], x: int, y: int) -> int:
    nb_voisins = 0
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if dx != 0 or dy != 0:
                nb_voisins += grille[(y + dy) % nb_lignes][(x + dx) % nb_colonnes]
    return nb_voisins


def prochaine_etape(grille: list[list[int]]) -> list[list[int]]:
    nouvelle = [[0 for x in range(nb_colonnes)] for y in range(nb_lignes)]
    for y in range(nb_lignes):
        for x in range(nb_colonnes):
            nb_voisins = compter_voisins(grille, x, y)
            if nb_voisins == 3 or (nb_voisins == 2 and grille[y][x] == 1):
                nouvelle[y][x] = 1
    return nouvelle


en_pause = True
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            en_pause = not en_pause
        elif event.type == pygame.MOUSEBUTTONDOWN:
            grille[event.pos[1] // TAILLE_CASE][event.pos[0] // TAILLE_CASE] ^= 1
    if not en_pause:
        grille = prochaine_etape(grille)
    screen.fill("black")
    for y in range(nb_lignes):
        for x in range(nb_colonnes):
            case = (x * TAILLE_CASE, y * TAILLE_CASE, TAILLE_CASE - 1, TAILLE_CASE - 1)
            pygame.draw.rect(screen, "white" if grille[y][x] else "gray20", case)
    pygame.display.flip()
    clock.tick(10)
pygame.quit()
