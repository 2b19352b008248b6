/* What a player answers to the questions that are no request for a guess. */
#include <string.h>

#include "judge/mm/play/private.h"

#define TRY_WORDS "essai|tentativ|tries|attempt|guesses|turn|tour|coup|chance|row|live|intento"
#define AMOUNT_WORDS                                                                               \
    "how many|how long|combien|number of|amount of|nombre d|nb |length|longueur|longitud|"         \
    "lunghezza|länge|taille|size of|hoeveel|wie viel|cuánt|cuant|quant|"                         \
    "número de|numero d|número m|anzahl|aantal"

/* Offers that lead away from the game, and those that lead on with it. */
#define ASIDE_WORDS                                                                                \
    "rule|gle|instruc|tutor|help|aide|triche|cheat|debug|load|charg|custom|hint|indice|reveal|"    \
    "change|modif|give up|aband|quit|exit|save|sauv"
#define ONWARD_WORDS "continu|keep g|keep p|are you sure|confirm|valider"

static bool is_pause(const char *prompt)
{
    return shown_mentions(prompt, "press|appuy|touche|hit |tapez entr|pulsa|druk ") &&
           shown_mentions(prompt, "enter|entr|any key|touche|return|continu");
}

/* An offer may leave its two answers unsaid. */
static struct wording yes_or_no(const char *prompt, bool yes)
{
    const struct wording offered = shown_yes_or_no(prompt, yes);
    const bool is_offer =
        (text_starts_with(prompt, "Do you") || text_starts_with(prompt, "Would you")) &&
        !shown_mentions(prompt, " or |(|[|:");
    return *offered.letters || !is_offer ? offered : shown_wording(yes ? "yes" : "no");
}

const char *question_before_game(const char *prompt, struct wording *word)
{
    *word = yes_or_no(prompt, !shown_mentions(prompt, ASIDE_WORDS));
    if (*word->letters)
        return word->letters;
    if (shown_mentions(prompt, "default|défaut"))
        return "";
    if (shown_mentions(prompt, AMOUNT_WORDS)) {
        if (shown_mentions(prompt, "player|joueur|jugador|spieler|speler|games|partie|manche"))
            return "1";
        if (shown_mentions(prompt, TRY_WORDS "|round"))
            return "12";
        return shown_mentions(prompt, "colo|couleur") && !shown_mentions(prompt, LENGTH_WORDS)
                   ? "6"
                   : "4";
    }
    if (shown_mentions(prompt, "your age|how old|votre âge|ton âge|leeftijd"))
        return "20";
    if (shown_mentions(prompt, "maximum val|max val|highest|largest|valeur max"))
        return "6";
    if (shown_mentions(prompt, "name|naam|nome|nom |nom:|nom?|prénom|pseudo|tu nombre"))
        return "student";
    return is_pause(prompt) ? "" : NULL;
}

/* "C to continue", "Continue (C)" or "Y to keep going". */
static char key_to_continue(const char *prompt)
{
    const char *end = shown_find(prompt, "continu|keep g|keep p");
    char key = '\0';
    for (const char *at = prompt + 1; end && *at; at++) {
        if ((at < end || *at == 'C') && strchr(" '\"([", at[-1]) && *at >= 'B' && *at <= 'Z' &&
            !text_is_letter(at[1]))
            key = *at;
    }
    return key;
}

bool question_in_game(const char *prompt, struct wording *answer)
{
    const bool leads_on = shown_mentions(prompt, ONWARD_WORDS);
    *answer = (struct wording){""};
    if (leads_on || shown_mentions(prompt, ASIDE_WORDS))
        *answer = yes_or_no(prompt, leads_on);
    if (!*answer->letters)
        answer->letters[0] = key_to_continue(prompt);
    return *answer->letters ||
           (is_pause(prompt) && (leads_on || !shown_mentions(prompt, GUESS_WORDS)));
}
