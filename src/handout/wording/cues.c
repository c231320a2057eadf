#include "handout/wording/cues.h"

#include "base/text.h"
#include "handout/wording/vocabulary.h"

#include <string.h>

typedef struct {
    Force force;
    Phrase phrase;
} Cue;

/* The first that matches decides. */
static Cue cues[] = {
    /* Examples are worded like orders. */
    {FORCE_ASIDE,
     {"^<openers>{for (?:example|instance)|as an example|e\\.g|eg|ex :|that is ,|in other words|"
      "(?:in|for) (?:this|the|our) (?:\\S+ )?example|here (?:is|are) (?:an?|some|what)|"
      "an example}"}},
    /* The file to hand in is often named in passing, under setting up or after the policy. */
    {FORCE_NAMES_FILE, {"<clause>{<submit>}<near 3>{CODE}"}},
    {FORCE_NAMES_FILE, {"<clause>{name|call}{your|the}<near 1>{file|program|script}{CODE}"}},
    {FORCE_NAMES_FILE,
     {"<clause>{put|place|save|write}{all|your}<near 8>{file}{called|named}?{CODE}"}},

    /* Course policy: lateness, and whose work it is. */
    {FORCE_POLICY,
     {"{late (?:work|submissions?|days?|penalty|policy|assignments?|homework|credit)|on-time|"
      "(?:submitted|submit|turned in|considered) late|extensions? (?:will|are)|regrades?}"}},
    {FORCE_POLICY,
     {"{collaborat\\S+|plagiari\\S+|cheating|academic (?:\\S*honesty|integrity|\\S*conduct)|"
      "honou?r code|(?:work|done|completed?) (?:\\S+ ){0,3}(?:individually|alone|independently)|"
      "individual (?:assignment|work|effort|project)s?|(?:your|their|her) own work|by yourself|"
      "(?:with|from) (?:an?y? )?(?:other|another|fellow) students?|classmates?|to anyone|"
      "(?:your|a|both) (?:lab |pair )?partners?(?:'s)?|pair[- ]programming|"
      "work(?:ing)? in (?:a )?(?:pair|group|team)s?|(?:share|post) (?:your )?(?:code|solutions?)|"
      "(?:form|join|choose|find) an? (?:\\S+ )?(?:group|team|partner)|(?:form|join) .{1,20}pair|"
      "chatgpt|copilot|generative ai|ai tools}"}},
    /* Help, pacing, dates and marks, which are also said in the midst of the work. */
    {FORCE_ASIDE,
     {"^<near 1>{tas?}|{office hours|piazza|(?:ask|contact|email|see|tell|show) (?:an?|the|your) "
      "(?:ta|instructor|tutor|professor|teacher|mentor)s?|(?:ask|asking) for help|"
      "(?:start|begin) (?:\\S+ ){0,3}early|last minute|good luck|have fun}"}},
    {FORCE_ASIDE,
     {"^{due}|^<near 2>{due|due date|deadline}{:}|"
      "{assignments?|projects?|labs?|homework|it|problems?|parts?|questions?|work|code}<near 3>"
      "{is|are}{due|worth}|{completed|submitted}{no later}"}},

    /* A line of a marking scheme. */
    {FORCE_ASIDE, {"{DOTS}|.{\\d+ ?pts}|{:}{\\d+}{points|marks}$"}},
    /* A lifted demand. */
    {FORCE_ASIDE,
     {"^<gap 10>{not (?:\\S+ )?(?:required|necessary|expected to|need(?:ed)?|have to|worry|graded|"
      "responsible)|no need|need not|nothing (?:to|you)}"}},
    /* Some handouts call the program "you". */
    {FORCE_ASKS, {"^{if}{you}<gap 20>{,|then}{print|return|throw|raise|exit|display|output|skip}"}},
    /* What the student is to know, see or have, and not to make. */
    {FORCE_ASIDE, {"{you|students}{must}<adverb>{understand|know|learn|be (?:able|familiar)}"}},
    {FORCE_ASIDE,
     {"{you|students?|we}<adverb>{should|will|need to|will need to}<adverb>{not}?"
      "{see|notice|understand|know|learn|practi[cs]e|gain|explore|find (?:it|that|this)|become|"
      "be (?:able|familiar|comfortable|ready|given|provided|graded|asked for|prompted)|already|"
      "have (?:\\S+ed|seen|read|done)|now have|download|clone|install|log|think|consider|try|"
      "review|look|start|begin|cover|work|strive|aim|"
      "get (?:an error|the following|something|more)}"}},
    {FORCE_ASIDE,
     {"{this|it|that|which|one|each|part|step}{should|will}{not}?<adverb>{be}{\\S+}?{easy|hard|"
      "difficult|simple|straightforward|familiar|fun|different|interesting|obvious|enough}"}},
    {FORCE_ASIDE, {"{make sure|be sure}{that}?{you|to}{understand|know}"}},
    {FORCE_ASIDE,
     {"{is|are}{designed|meant|intended}?{to}{gain|learn|practi[cs]e|familiari[sz]e|introduce|"
      "teach|(?:give|get|help) you}"}},
    /* A pointer to the demands, which is not one more of them. */
    {FORCE_ASIDE,
     {"{read|re-?read|follow|meets?|fits?|satisf(?:y|ies)|understand}<near 4>"
      "{instructions|directions|write-?up|handout|document|chapter|textbook|section|documentation|"
      "tutorial|slides|syllabus|assignment|man pages?|(?:the|all) requirements(?= $)}(?!from )"}},
    {FORCE_ASIDE,
     {"^{below|here}{is|are}|{is|are}{outlined|described|explained|detailed}<near 3>{below}$"}},
    /* Getting the tools to work, unless it is how the work is handed in. */
    {FORCE_ASIDE,
     {"^(?!.*{<submit>|submitted|implement|write|fix|correct|your program}).*{<tool>}"}},
    {FORCE_ASIDE, {"^<near 2>{to download|provided|given files}{:}"}},

    /* Bans and obligations. */
    {FORCE_INSISTS, {"{<forbidden>}"}},
    {FORCE_INSISTS,
     {"{must|shall|mandatory|(?:is|are|be) (?:\\S+ )?required|we require|"
      "(?:may|can) only (?:use|import|call|include)|only (?:allowed|permitted)}"}},
    {FORCE_INSISTS,
     {"<clause>{do not|never}<adverb>{use|import|modify|change|edit|alter|hard-? ?code|call|"
      "include|rename|submit}"}},
    {FORCE_INSISTS, {"<clause>{no}<near 5>{allowed|permitted|may be used|global variables}"}},
    /* A penalty forbids its cause. */
    {FORCE_ASKS,
     {"{(?:lose|deduct|take off) (?:\\S+ ){0,2}(?:points|marks|credit)|be penali[sz]ed|"
      "(?:points|marks) will be (?:deducted|taken off)|"
      "(?:receive|earn|get) (?:a zero|zero|no credit|no points)}<gap 4>{if|for}"}},

    /* Advice and permission, where they govern the sentence. */
    {FORCE_ASIDE,
     {"<clause>(?:{note|remember}{that|,}?)?{you|we|students}{\\S+ly|also|will}?{may|might|can|"
      "could|probably|likely|are (?:\\S+ )?(?:free|welcome|allowed|encouraged|permitted)}"}},
    {FORCE_ASIDE, {"<clause>{feel free|assumes?|optional|optionally}"}},
    {FORCE_ASIDE, {"<clause>{it}{is|may|might|can|will|would}<near 3>{fine|ok|okay|easier|best}"}},
    {FORCE_ASIDE,
     {"^<gap 8>{(?:we|i) (?:\\S+ )?(?:recommend|suggest|encourage|advise)|good idea|up to you|"
      "(?:is|are) (?:\\S+ )?(?:recommended|suggested|encouraged|advised)|"
      "one (?:way|approach|option)|"
      "(?:is|are|be|find (?:\\S+ ){0,4}\\S+) (?:very |also )?(?:helpful|useful|handy)}"}},
    {FORCE_ASIDE,
     {"^<openers>{if}{you}<adverb>{want|wish|like|prefer|would|get|see|run|need|find|"
      "think|choose|decide|do not|did|cannot|have (?:any|not|trouble|questions|time|issues)|are}"}},
    /* What the course does or hands out. */
    {FORCE_ASIDE,
     {"<clause>{we|i|the (?:auto-?grader|graders?|starter code|skeleton)}{will|have|has}?<adverb>"
      "{(?:provide|give|supply|include|test|grade|run|post)(?:[sdn]|ed)?|supplied|written}"}},
    {FORCE_ASIDE,
     {"^<gap 12>{(?:has|have) (?:already )?been (?:provided|given|written|implemented)|"
      "(?:provided|given|written|done|implemented) for you|is given to you}"}},
    /* Setting up and reading on are worded like work: "Create a folder", "Take a look". */
    {FORCE_ASIDE,
     {"<clause>{make sure|be sure|to|you|should|will|need|have}{0,4}"
      "{create|make|open|copy|change|move|get|accept|set up|save|check|select}<near 4>"
      "{directory|folder|terminal|editor|starter \\S+|often|frequently|backup|copy of your}"}},
    {FORCE_ASIDE,
     {"<clause>{keep in mind|take (?:a look|a moment|a few|some time|the time|your time|note)|"
      "check out|get (?:started|help|used|familiar|ready|prepared)|ask yourself|let us|let's|"
      "read (?:on|about|over|carefully|this)|continue (?:on|to the|working)|move on|give it|"
      "do not (?:be|panic|wait|hesitate|get|expect|stress|procrastinate|proceed)}"}},

    /* This is said beside the samples, where little else counts. */
    {FORCE_INSISTS,
     {"(?:{should|to}<adverb>|<clause>){match|follow|look (?:exactly )?like}<near 4>"
      "{formats?|formatting|outputs?|samples?|examples?|exactly}"}},
    {FORCE_INSISTS, {"{output}{should}<adverb>{match|follow}"}},

    /* A piece of work, and what it is to do. */
    {FORCE_SETS,
     {"<clause>{<make>}<object><near 6>{<piece>(?:e?s)?|code (?:that|to)|tests|test cases|CODE}"}},
    {FORCE_SETS, {"<clause>(?:{implement|<submit>}<object>|{write|build|design|develop}{an?})"}},
    {FORCE_SETS,
     {"{your|the}<near 2>{task|job|goal|assignment|mission|objective}<gap 6>{is|will be}{to}"
      "{<verb>}|{your}{task|job|mission}<gap 12>{is|will be}{to}"}},
    {FORCE_SETS,
     {"{you}{will|will be|are|should|need|have}<adverb>{going|asked|expected|need|have}?{to}?"
      "{<make>|<making>|<submit>}"}},
    {FORCE_SETS,
     {"{asks?|asked|wants?|needs?|like|have|requires?|expects?|hired}{you}{to}?<adverb>{<make>}"}},
    {FORCE_SETS, {"^<near 2>{to <submit>|deliverables?}{:}\\S"}},
    {FORCE_SETS,
     {"{your}<near 2>{<work>}<adverb>(?:{<obliged>}|{will}<adverb>{<verb>|need|have})"}},

    /* The same in other languages: a verb of making, then one of obligation. */
    {FORCE_SETS,
     {"^<gap 4>{escrib[ae]|escribir|implement(?:a|e|ar|ez|er)|cre[ae]|crear|desarroll[ae]|"
      "escreva|faça|crie|elabore|desenvolva|écri(?:re|vez|s)|créez|créer|implémente[rz]|"
      "schreibe?n?|implementieren?|erstellen?|scriv(?:i|ere|ete)|schrijf|napisz|"
      "напиш\\S+|написать|реализ\\S+|созда\\S+}"}},
    {FORCE_SETS, {"编写|編寫|实现|實現|實作|设计一|写一个|提交|実装|作成|提出|작성|구현|제출"}},
    {FORCE_ASKS,
     {"{deben?|deberán?|devem?|deverá|devono|doit|doivent|devez|devra|muss|müssen|soll|sollen|"
      "darf|dürfen|moet|moeten|musi|należy|prohibido|proibido|interdit|verboten|vietato|"
      "долж\\S+|необходимо|нельзя|запрещ\\S+}"}},
    {FORCE_ASKS, {"必须|必須|要求|不得|禁止|不允许|请|請|应该|ください|しなさい|せよ|하시오|해야"}},

    /* What the work is for, unless it was set just so. */
    {FORCE_ASIDE, {"^{learning}?{purpose|objectives?|goals?|topics|skills}{:}"}},

    /* Milder obligations. */
    {FORCE_ASKS, {"^{CODE}{takes|accepts}<near 3>{parameters?|arguments?}"}},
    {FORCE_ASKS, {"{should}.|{<work>}<adverb>{<obliged>}"}},
    {FORCE_ASKS,
     {"{you}(?:{will}<adverb>{<obliged>|want to}?|<adverb>{<obliged>})<adverb>{<verb>|be using}"}},
    {FORCE_ASKS,
     {"{(?:is|are) (?:expected|supposed) to|(?:is|are|needs?|ha(?:s|ve)) to be(?! done)|we expect|"
      "(?:be|are) responsible for}"}},
    /* Orders. */
    {FORCE_ASKS,
     {"<clause>{make sure|be sure|ensure|make certain|be certain|remember to|take care to|"
      "be careful (?:not )?to|do not|never|only (?:use|print|submit|accept)}"}},
    {FORCE_ASKS, {"<clause>{start|begin}{by}{<making>|asking|prompting|printing|reading}"}},
    {FORCE_ASKS, {"<clause>{<verb>}<object>"}},
    {FORCE_ASKS, {"<clause>{test}{your|each|all|the}<near 3>{with|using|on|for}"}},
    {FORCE_ASKS, {"<clause>{choose}<near 4>{random|randomly}"}},
    /* A chore that ends in something to show. */
    {FORCE_ASKS, {"<clause>{run|test|try}<gap 12>{and}{record|report|measure|plot|explain}"}},
    {FORCE_CHORE, {"^(?!if (?!you ))<clause>{<chore>}<object>"}},
    /* One after a condition whose comma was left out. */
    {FORCE_ASKS,
     {"^<openers>{if}<near 20>(?<!to )(?<!not )(?<!you ){return|print|display|raise|throw|exit}"}},
    /* No table has every verb, and little else comes first and takes an object so. */
    {FORCE_ASKS,
     {"^<openers>(?!{<subordinator>|<determiner>|<particle>})"
      "{[a-z]{3,}(?<!ing)(?<!ed)(?<!ly)(?<![^s]s)}{the|a|an|your|each|every|all}"}},

    {FORCE_NONE, {"^{note|notice|remember}{that}"}},
    /* What code does, said of the code or of its user. */
    {FORCE_DESCRIBES, {"<clause>{we}{will|are going to}{<make>|use|represent|store}"}},
    {FORCE_DESCRIBES,
     {"<clause>(?:<near 3>{<work>}|{it|they})<adverb>(?:{<does>|has|is (?:called|named|given)}|"
      "{will|does not}<adverb>{<verb>|have})"}},
    {FORCE_DESCRIBES, {"<clause>{CODE}?{<does>}<object>"}},
    {FORCE_DESCRIBES,
     {"<clause>{(?:the |each )?(?:user|player|computer)s?}<adverb>{will|\\S+s|<verb>|start}"}},
    {FORCE_DESCRIBES,
     {"{is|are|will be}<adverb>{printed|displayed|returned|raised|thrown|ignored|rounded|"
      "separated|delimited|prompted|rejected|skipped|output|formatted|reported}"}},
    /* A limit. */
    {FORCE_DESCRIBES,
     {"{is|are|has|have}{at most|at least|no (?:more|longer) than}|<clause>{no}\\S+s $"}},
    /* A case and what comes of it, or one to beware of. */
    {FORCE_DESCRIBES, {"^{if|otherwise}(?!{you|we|i|your|this|that|so|not})"}},
    {FORCE_DESCRIBES, {"^{warning|important|caution|requirement|constraint|restriction}{:}\\S"}},
    /* A field of a function's or a problem's specification. */
    {FORCE_DESCRIBES,
     {"^{inputs?|outputs?|returns?|return values?|parameters?|arguments?|raises|throws|signature|"
      "prototype|postconditions?|(?:function|method|class|file|program) ?name}{:}(?!none $)\\S"}},
};

static Force judge_clause(const char *gist)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cues); i++)
        if (phrase_matches(&cues[i].phrase, gist))
            return cues[i].force;
    return FORCE_NONE;
}

Force cues_force(const char *gist)
{
    if (!*gist || cues_open_aside(gist))
        return FORCE_ASIDE;
    Force force = judge_clause(gist);
    if (g_str_has_suffix(gist, "? "))
        return force == FORCE_POLICY ? force : FORCE_NONE;
    if (force == FORCE_POLICY || force >= FORCE_ASKS)
        return force;

    /* "You may assume that it is a number, but check its sign." */
    static Phrase turn = {"^(?!{for example|e\\.g|if you}).*?{but|however ,|;}(.+)"};
    g_auto(GStrv) rest = phrase_groups(&turn, gist);
    Force later = rest ? judge_clause(rest[0]) : FORCE_NONE;
    return later >= FORCE_ASKS || (force == FORCE_NONE && later > force) ? later : force;
}

RequirementKind cues_kind(const char *gist)
{
    static struct {
        RequirementKind kind;
        Phrase phrase;
    } kinds[] = {
        {REQUIREMENT_PROHIBITION,
         {"{<forbidden>}|<clause>{do not(?! forget)|never|avoid|no(?! matter)|"
          "(?:make|be) sure (?:that )?(?:you do not|not to)}"}},
        {REQUIREMENT_PROHIBITION,
         {"不得|禁止|不允许|нельзя|запрещ|prohibido|proibido|interdit|verboten|vietato"}},
        {REQUIREMENT_DELIVERABLE,
         {"(?<!you )(?<!before ){<submit>|be submitted|deliverables?}|提交|提出|제출"}},
        {REQUIREMENT_NAME,
         {"<clause>{you must|you should}?{name|call (?:it|your)|save (?:it|your \\S+) as}|"
          "^<near 6>{must|should|shall|has to}{be}{named|called}<near 3>$|^{\\S+}?{\\S*name}{:}|"
          "^{the name of}<near 4>{must|should}"}},
        {REQUIREMENT_TASK, {"<clause>{you (?:must|should|will)}?{<make>}"}},
        /* How it is to be done, as against what. */
        {REQUIREMENT_CONSTRAINT,
         {"(?:<clause>|{must|should|shall|will|may|needs? to|ha(?:s|ve) to}<adverb>)"
          "{use|follow|be(?! able)|have|contain|include|compile|run in|work|match|look|put|place|"
          "comment|document|make sure|ensure}|{at least|at most|no more than|complexity}"}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (phrase_matches(&kinds[i].phrase, gist))
            return kinds[i].kind;
    return REQUIREMENT_TASK;
}

gboolean cues_open_aside(const char *gist)
{
    static Phrase aside = {"^{\\S+}?{<hint>}{\\d+}?{:}|^{examples?|sample}<near 3>{:}"};
    return phrase_matches(&aside, gist);
}

gboolean cues_mention_work(const char *gist)
{
    static Phrase work = {"{CODE|<routine>s?|your program|the program|variables?|comments?}"};
    return phrase_matches(&work, gist);
}

gboolean cues_dismiss_list(const char *gist)
{
    static Phrase dismissal = {
        "{<hint>|examples?|for "
        "instance|suggest\\S*|recommend\\S*|help|helpful|useful|learn|objectives|"
        "practi[cs]e|provided?|graded|contents|where(?= (?:: )?$)}"};
    return phrase_matches(&dismissal, gist);
}

gboolean cues_announce_list(const char *gist)
{
    static Phrase announcement = {
        "{requirements?|rules|constraints|restrictions|specifications?|behaviou?rs?|tasks|"
        "features|deliverables?|to (?:<submit>|implement|do)|"
        "(?:functions|methods|operations|commands|members) (?:are|:)}"};
    return phrase_matches(&announcement, gist);
}

gboolean cues_question(const char *gist)
{
    static Phrase question = {
        "<clause>{by|in|for}?{\\S+ing}?{what|why|how|which|where|when|is|are|does|can you}.*\\? $"};
    return phrase_matches(&question, gist);
}

gboolean cues_are_foreign(const char *text)
{
    /* A quarter of English prose, and hardly met outside it. */
    static const char english[] = "the of and that with you your this it be should must each if "
                                  "are from which not or is to for";
    const guint letters_per_english_word = 90; /* at the most, in the tersest English */
    guint letters = 0, hits = 0;
    for (const char *at = text, *word = text;; at = g_utf8_next_char(at)) {
        if (g_unichar_isalpha(g_utf8_get_char(at))) {
            letters++;
            continue;
        }
        hits += at > word && text_span_is_among(word, (gsize)(at - word), english);
        if (!*at)
            return letters > hits * letters_per_english_word;
        word = g_utf8_next_char(at);
    }
}

gboolean cues_sound_foreign(const char *gist)
{
    static Phrase particle = {"{el|la|los|las|una?|uma|que|de|del|para|con|le|les|une|des|du|der|"
                              "das|und|eine?[nr]?|mit|il|di|che|het|een}"};
    gboolean is_other_script = (gsize)g_utf8_strlen(gist, -1) < strlen(gist) * 3 / 4;
    return is_other_script || (phrase_matches(&particle, gist) && cues_are_foreign(gist));
}
