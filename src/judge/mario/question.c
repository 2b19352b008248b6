#include "judge/mario/private.h"

#include <string.h>

#define SURE_COUNT_WORDS "combien|quantit|how many|1-10|1 à 10|1 a 10|1 et 10|1 to 10|1 and 10"
#define COUNT_WORDS SURE_COUNT_WORDS "|nombre|nb|count|number|amount|10"
#define REFUSAL_WORDS "invalid|valide|erreur|error|incorrect|inconnu|unknown|recommenc|essa|again"

static bool means(const struct questions *known, const char *prompt, enum question question)
{
    const struct wording wording = shown_wording(prompt);
    for (size_t i = 0; i < known->count; i++) {
        if (known->meanings[i] == question &&
            strcmp(known->wordings[i].letters, wording.letters) == 0)
            return true;
    }
    return false;
}

static enum question learn(struct questions *known, const char *prompt, enum question question)
{
    const struct wording wording = shown_wording(prompt);
    if (*wording.letters && known->count < QUESTIONS_KNOWN_MAX && !means(known, prompt, question)) {
        known->wordings[known->count] = wording;
        known->meanings[known->count++] = question;
    }
    return question;
}

bool question_is_known(const struct questions *known, enum question question)
{
    for (size_t i = 0; i < known->count; i++) {
        if (known->meanings[i] == question)
            return true;
    }
    return false;
}

bool question_names_difficulty(const char *screen)
{
    return shown_mentions(screen, "diffic|dific|facile|easy|1, 2|1-3|1/2/3|1 à 3");
}

static bool is_aside(const char *prompt)
{
    const bool is_pause = shown_mentions(prompt, "entrée|entree|ENTRÉE|enter|touche|key|retour") &&
                          shown_mentions(prompt, "contin|commenc|démarr|start|begin|quit|exit|ferm|"
                                                 "close|reven|return") &&
                          !strstr(prompt, "FIN") && !shown_mentions(prompt, "recommenc");
    return is_pause || *shown_yes_or_no(prompt, true).letters;
}

/* The menu or the level is there. It tells apart questions that all end in "Your choice:". */
static bool shows_menu(const char *screen, const char *prompt)
{
    const char *block = strstr(screen, "[#]");
    return strstr(screen, "FIN") || (block && block < prompt && !shown_mentions(block, "combien"));
}

enum question question_identify_first(struct questions *known, const char *screen)
{
    const char *prompt = shown_prompt(screen);
    const bool asks_name = shown_mentions(prompt, "nom |nom:|nom?|prénom|name|pseudo|appelle");
    const bool is_start_menu = shown_mentions(screen, "quitter|) quit|. quit") &&
                               !strstr(screen, "FIN") && !shown_mentions(screen, "facile|easy");
    const bool names_it = question_names_difficulty(prompt) && strpbrk(prompt, "123:?");
    if (!names_it && (is_aside(prompt) || asks_name || is_start_menu))
        return QUESTION_ASIDE;
    const bool is_choice = !question_names_difficulty(screen) &&
                           (shows_menu(screen, prompt) || shown_mentions(prompt, "bloc"));
    return learn(known, prompt, is_choice ? QUESTION_CHOICE : QUESTION_DIFFICULTY);
}

enum question question_identify(struct questions *known, const char *screen, enum answered last)
{
    const char *prompt = shown_prompt(screen);
    const bool menu = shows_menu(screen, prompt);
    const bool is_choice = means(known, prompt, QUESTION_CHOICE);
    const bool is_count = means(known, prompt, QUESTION_COUNT);
    const bool is_difficulty = means(known, prompt, QUESTION_DIFFICULTY);
    const bool may_count = last == AFTER_BLOCK || last == AFTER_BAD_COUNT;

    /* Known prompts come first. One that serves for two questions is settled by the menu. */
    if (is_difficulty && (last <= AFTER_BAD_DIFFICULTY ? !menu : last == AFTER_FIN && !is_choice))
        return QUESTION_DIFFICULTY;
    if (is_choice && may_count && !menu && (is_count || shown_mentions(screen, SURE_COUNT_WORDS)))
        return learn(known, prompt, QUESTION_COUNT);
    if (is_choice || is_count)
        return is_choice ? QUESTION_CHOICE : QUESTION_COUNT;

    /* A new prompt is what the assignment has next, unless its words say otherwise. */
    if (is_aside(prompt))
        return QUESTION_ASIDE;
    if (last == AFTER_DIFFICULTY || last == AFTER_COUNT)
        return learn(known, prompt, QUESTION_CHOICE);
    if (last == AFTER_BAD_DIFFICULTY)
        return menu && !is_difficulty ? QUESTION_CHOICE : QUESTION_DIFFICULTY;
    if (last == AFTER_FIN)
        return QUESTION_ASIDE;
    if (may_count && shown_mentions(prompt, COUNT_WORDS) &&
        (!menu || !strchr(prompt, '\n') || shown_mentions(prompt, SURE_COUNT_WORDS)))
        return learn(known, prompt, QUESTION_COUNT);
    if (!may_count || menu || (last == AFTER_BLOCK && shown_mentions(screen, REFUSAL_WORDS)))
        return QUESTION_CHOICE;
    return QUESTION_COUNT;
}
