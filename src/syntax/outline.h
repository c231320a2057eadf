/* A program as a graph of units, in any language. A reader walks the syntax tree once and tells the
 * outline what each piece defines, does and refers to. References become links afterwards, because
 * code may use what is defined below it. */
#pragma once

#include "syntax/facts.h"
#include "syntax/tree.h"

typedef enum {
    UNIT_FUNCTION, /* a method or a lambda too */
    UNIT_CLASS,
    UNIT_STATEMENT, /* outside all functions */
    UNIT_IMPORT,
    UNIT_NAME, /* leads to all that defines or changes it */
} UnitKind;

/* Why a unit may run though nothing refers to it. */
typedef enum {
    START_NEVER,
    START_ALWAYS,
    START_UNSEEN,  /* the language calls it without naming it */
    START_LOADING, /* it runs before the entry is called, and may prepare what that reads */
} UnitStart;

typedef struct Unit Unit;
typedef struct Scope Scope;

typedef struct {
    Unit *target;
    int line;
    gboolean runs; /* so a cycle of such links is recursion */
    gboolean doubtful;
} Link;

struct Unit {
    UnitKind kind;
    guint index; /* among the outline's */
    UnitStart start;
    GArray *facts; /* of Fact */
    GArray *links; /* of Link */

    gboolean prints;      /* a statement that does is taken for trying things out */
    gboolean is_variable; /* a name that a statement sets */
    gboolean is_referred_to;
    int least_arguments, most_arguments; /* a function's */
    gboolean takes_itself; /* a lambda or operator(), which has no name to call itself by */
    Scope *members;        /* a class's */
    gboolean has_parent;   /* a class's */

    /* A name's. */
    uint32_t bound_at;    /* the byte before which its own scope does not see it */
    gboolean is_certain;  /* something binds it that is not in doubt */
    const char *imported; /* what it stands for, or NULL */
    const char *type;     /* the class of what it holds; NULL or "" if that is not known */
};

struct Scope {
    Scope *parent;
    GHashTable *names; /* to their units */
    Unit *class;       /* whose members they are, or NULL */
};

typedef enum {
    REFERENCE_CALL,
    REFERENCE_VALUE,  /* passed or stored, perhaps to be called */
    REFERENCE_NEED,   /* a type, or the `a` of `a.b` */
    REFERENCE_CHANGE, /* the `a` of `a[0] = 1`, outside all functions */
} ReferenceKind;

/* What comes before the name. */
typedef enum {
    RECEIVER_NONE,
    RECEIVER_SELF,
    RECEIVER_PARENT,    /* `super()` */
    RECEIVER_NAME,      /* `receiver.` */
    RECEIVER_FIELD,     /* `….receiver.` */
    RECEIVER_QUALIFIER, /* `receiver::` */
    RECEIVER_OTHER,
} ReceiverKind;

enum {
    ANY_ARGUMENTS = -1
};

typedef struct {
    ReferenceKind kind;
    const char *name;
    int arguments; /* how many, or ANY_ARGUMENTS */
    ReceiverKind receiver_kind;
    const char *receiver;
    gboolean by_pointer; /* `->` */

    /* outline_refer fills these in. */
    Unit *from;
    Scope *scope;
    uint32_t byte;
    int line;
    gboolean doubtful;
} Reference;

/* A stretch of the code that the walk is in. */
typedef struct {
    uint32_t end_byte;
    uint32_t doubtful_from; /* the byte from which it may never run */
    Unit *unit;             /* NULL between statements outside all functions */
    Scope *scope;
} Frame;

typedef struct {
    Language language;
    const SyntaxTree *tree;
    gboolean has_entry;
    Facts *facts; /* takes the definitions, the faults and all texts */

    GPtrArray *units;
    GPtrArray *scopes;
    Scope *global;
    Scope *members;    /* those of all classes together */
    Scope *qualifiers; /* all classes and namespaces */
    GArray *references;

    GArray *frames;
    TSNode node; /* the one being visited */
    TSNode dead; /* a branch ahead that a constant switches off */
} Outline;

/* Its only unit stands for the caller of the entries. */
Outline *outline_new(Language language, const SyntaxTree *tree, gboolean has_entry, Facts *facts);
void outline_free(Outline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outline, outline_free)

void outline_read_python(Outline *outline);
void outline_read_c(Outline *outline);

/* Turns the references into links, and into facts where they lead out of the program. */
void outline_link(Outline *outline, const char *const *entries);

/* The rest is for the readers. */

/* Moves to a node. FALSE if it is not to be read. */
gboolean outline_visit(Outline *outline, const TreeVisit *visit);

/* Whether that is the node being visited. */
gboolean outline_is_at(const Outline *outline, TSNode node);

/* The node's text, cut to the length of a name. It lives as long as the facts. */
const char *outline_text(const Outline *outline, TSNode node);

Frame *outline_frame(const Outline *outline);
gboolean outline_in_doubt(const Outline *outline);

/* Casts doubt on the rest of the block, as `return` does. */
void outline_leave_block(Outline *outline);

/* Each of these lasts to the end of the node being visited. */
void outline_open_frame(Outline *outline);
Scope *outline_open_scope(Outline *outline);
Unit *outline_open_unit(Outline *outline, UnitKind kind);

Unit *outline_new_unit(Outline *outline, UnitKind kind);
void unit_link(Unit *from, Link link);

/* The name's unit in that scope, which is made if there is none. */
Unit *outline_bind(Outline *outline, Scope *scope, const char *name);

/* Binds the name of a function or a class, and notes its definition. */
void outline_define(Outline *outline, Scope *scope, const char *name, Unit *unit);

/* Notes that a variable holds an object of that class. */
void unit_set_type(Unit *name, const char *type);

/* These two are about the node being visited. */
void outline_note(Outline *outline, FactKind kind, const char *name);
void outline_refer(Outline *outline, Reference reference);

/* The class of that name, wherever it is defined; or NULL. */
Unit *outline_class(const Outline *outline, const char *name);
