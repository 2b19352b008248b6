#include "base/base.h"
#include "mm/tree/tree.h"

enum { INDENT = 2 };

static void write_branch(struct writer *out, const struct mm_saved_tree *saved,
                         const struct mm_node *node, size_t depth)
{
    const struct mm_code guess = mm_code_at(&saved->notation.space, node->guess);
    mm_code_write(out, &saved->notation, &guess);
    for (const struct mm_node *child = node + 1; child < mm_node_end(node);
         child = mm_node_end(child)) {
        writer_repeat(out, ' ', depth * INDENT);
        writer_puts(out, mm_reply_text(&saved->notation.space, child->reply).text);
        writer_puts(out, " -> ");
        write_branch(out, saved, child, depth + 1);
    }
}

void mm_saved_write_text(struct writer *out, const struct mm_saved_tree *saved)
{
    const struct mm_notation *notation = &saved->notation;
    const struct mm_secrets *secrets = notation->space.secrets;
    const bool is_plain = !*notation->names[0] && !notation->space.black_only && !secrets;
    writer_printf(out, "%s %d\npegs %u\n", MM_SAVED_MAGIC, is_plain ? 1 : MM_SAVED_VERSION,
                  notation->space.pegs);
    if (notation->own_alphabet)
        writer_printf(out, "alphabet %s\n", notation->alphabet);
    else
        writer_printf(out, "colors %u\n", notation->space.colors);
    writer_printf(out, "repeats %s\n", notation->space.no_repeat ? "no" : "yes");
    for (unsigned color = 0; color < notation->space.colors && *notation->names[color]; color++)
        writer_printf(out, "%s %s%s", color ? "" : "names", notation->names[color],
                      color + 1 < notation->space.colors ? "" : "\n");
    if (notation->space.black_only)
        writer_puts(out, "replies black\n");
    for (size_t i = 0; secrets && i < secrets->count; i++) {
        writer_puts(out, "secret ");
        mm_code_write(out, notation, &secrets->codes[i]);
    }
    for (size_t turn = 0; turn < saved->before.count; turn++) {
        writer_puts(out, "after ");
        mm_turns_write(out, notation, &saved->before.turns[turn], 1);
    }
    write_branch(out, saved, saved->tree.nodes, 1);
}

/* Graphviz reads backslash escapes and HTML entities in a label. */
static void write_dot_label(struct writer *out, const char *text)
{
    writer_puts(out, "label=\"");
    while (*text) {
        char bytes[UTF8_MAX];
        const uint32_t character = text_next_printable(&text);
        if (character == '"' || character == '\\')
            writer_putc(out, '\\');
        writer_write(out, bytes, text_encode(character, bytes));
        if (character == '&')
            writer_puts(out, "amp;");
    }
    writer_putc(out, '"');
}

void mm_saved_write_dot(struct writer *out, const struct mm_saved_tree *saved, const char *label)
{
    writer_puts(out, "digraph strategy {\n");
    if (*label) {
        writer_puts(out, "  labelloc=t;\n  ");
        write_dot_label(out, label);
        writer_puts(out, ";\n");
    }
    writer_puts(out, "  rankdir=LR;\n  node [shape=box, fontname=monospace];\n");
    const struct mm_node *nodes = saved->tree.nodes;
    for (const struct mm_node *node = nodes; node < nodes + saved->tree.count; node++) {
        const struct mm_code guess = mm_code_at(&saved->notation.space, node->guess);
        writer_printf(out, "  n%td [", node - nodes);
        write_dot_label(out, mm_code_text(&saved->notation, &guess).text);
        writer_puts(out, node->wins ? "];\n" : ", style=dashed];\n");
        for (const struct mm_node *child = node + 1; child < mm_node_end(node);
             child = mm_node_end(child))
            writer_printf(out, "  n%td -> n%td [label=\"%s\"];\n", node - nodes, child - nodes,
                          mm_reply_text(&saved->notation.space, child->reply).text);
    }
    writer_puts(out, "}\n");
}
