#include "handout/wording/cues.h"

#include "base/pattern.h"
#include "base/text.h"
#include "handout/wording/vocabulary.h"

#include <string.h>

#define YOU ANY_OF("you|students?|we")
#define ADVERB "(?:(?:also|then|now|first|only|always|still|just|finally|[a-z]+ly) )?"
#define OBLIGED                                                                                    \
    ANY_OF("should|needs? to|ha(?:s|ve) to|ought to|(?:is|are) (?:expected |supposed )?to")
#define FORBIDDEN                                                                                  \
    ANY_OF("(?:not|never) (?:be )?(?:allowed|permitted|acceptable)|forbidden|prohibited|banned|"   \
           "disallowed|off[- ]limits|(?:must|shall|should) (?:not|never)|"                         \
           "you (?:may not(?! (?:need|know|have|want|be|get|see)))|"                               \
           "(?:may not|cannot|can not) (?:be used|use|import|call|modify|change|add|contain)")
#define HINT_LABEL                                                                                         \
    ANY_OF("(?:\\S+ )?(?:hints?|tips?)(?: \\d+)? :|hints?|(?:suggestion|advice|aside|fun fact|"            \
           "explanation|hinweis|tipp|pista|sugerencia|dica|astuce|indice|suggerimento|подсказка|" \
           "提示|ヒント|힌트)s? :")
#define EXAMPLE_LABEL                                                                              \
    ANY_OF(                                                                                        \
        "for (?:example|instance)|as an example|e\\.g|eg|ex :|"                                    \
        "(?:example|sample)s? " NEAR(3) ":|examples?(?= $)|in (?:this|the|our) (?:\\S+ )?example")

static Pattern policy = {WORD_START ANY_OF(
    /* Lateness. */
    "late (?:work|submissions?|days?|penalty|policy|assignments?|homework|credit)|"
    "(?:submitted|submit|turned in|days?|hours?) late|extensions? (?:will|are)|regrades?|"
    /* Whose work it is. */
    "collaborat\\S+|plagiari\\S+|cheat\\S*|academic \\S+|honou?r code|individually|"
    "individual (?:assignment|work|effort|project)s?|(?:on your|your|their|his or her) own work|"
    "(?:other|another|fellow) students?'?s?|classmates?|your (?:lab |pair )?partner(?:'s)?|"
    "(?:with|find|choose) a partner|pair[- ]programming|in (?:pairs|groups|teams)|work alone|"
    "share (?:your )?(?:code|solutions?)|chatgpt|copilot|generative ai|ai tools|"
    /* Help, and pacing. */
    "office hours|piazza|(?:ask|contact|email|see|tell) (?:a|an|the|your) (?:ta|instructor|"
    "tutor|professor|teacher|mentor)s?|for help|(?:start|begin) (?:\\S+ ){0,3}early|last minute|"
    "good luck|have fun|"
    /* Dates and marks. */
    "(?:is|are) due|due (?:date|on|by|at)|^due|(?:is|are) worth|(?:course|final) grade will")};

/* The first that matches decides. */
static struct {
    Force force;
    Pattern pattern;
} cues[] = {
    /* Hints and examples are worded like orders. */
    {FORCE_ASIDE, {"^" OPENERS "(?:" HINT_LABEL "|" EXAMPLE_LABEL ")"}},
    /* A lifted demand. */
    {FORCE_ASIDE,
     {WORD_START ANY_OF("not (?:\\S+ )?(?:required|necessary|expected to|need(?:ed)?|have to|"
                        "worry|graded|responsible)|no need|need not")}},
    /* What the student is to know, see or have, and not to make. */
    {FORCE_ASIDE,
     {WORD_START YOU ADVERB "(?:must|should|will|need to|will need to) " ADVERB "(?:not )?" ANY_OF(
         "see|notice|understand|know|learn|practi[cs]e|gain|explore|find (?:it|that|this)|"
         "be able|be (?:familiar|comfortable|ready|given|provided|graded|asked for|prompted)|"
         "become|already|have (?:\\S+ed|seen|read|done)|get|receive (?:a|an) (?:e-?mail|message)|"
         "download|clone|install|log|think|consider|try|review|discuss|look|start|begin|cover")}},
    /* A pointer to the demands, which is not one more of them. */
    {FORCE_ASIDE,
     {WORD_START ANY_OF("read|re-?read|follow|meets?|fits?|satisf(?:y|ies)|understand") NEAR(4)
          ANY_OF("instructions|directions|steps|write-?up|handout|document|chapter|textbook|"
                 "section|documentation|tutorial|slides|syllabus|assignment|man pages?|"
                 "(?:the|all) (?:requirements|specifications?)(?= $)")}},

    {FORCE_INSISTS, {WORD_START FORBIDDEN}},
    {FORCE_INSISTS,
     {WORD_START ANY_OF(
         "must|shall|mandatory|(?:is|are|be) (?:\\S+ )?required|we require|"
         "(?:may|can) only (?:use|import|call|include)|only (?:allowed|permitted)")}},
    {FORCE_INSISTS,
     {CLAUSE "(?:do not|never) " ADVERB ANY_OF("use|import|modify|change|edit|alter|hard-? ?code|"
                                               "call|include|rename|submit")}},
    {FORCE_INSISTS,
     {CLAUSE "no " NEAR(5) ANY_OF("allowed|permitted|may be used|should|global variables")}},
    /* A penalty forbids its cause. */
    {FORCE_ASKS,
     {WORD_START ANY_OF("(?:lose|deduct|take off) (?:\\S+ ){0,2}(?:points|marks|credit)|"
                        "(?:points|marks) will be (?:deducted|taken off)|be penali[sz]ed|"
                        "(?:receive|earn|get) (?:a zero|zero|no credit|no points)") GAP(4)
          ANY_OF("if|for")}},

    /* Advice and permission, where they govern the sentence. */
    {FORCE_ASIDE,
     {CLAUSE "(?:(?:note|remember) (?:that |, )?)?" ANY_OF(
         "(?:you|we|students) (?:\\S+ly |also |will )?(?:may|might|can|could|probably|likely|"
         "are (?:\\S+ )?(?:free|welcome|allowed|encouraged|permitted))|feel "
         "free|assume|optional\\S*|"
         "it (?:is|may|might|can|will|would) (?:\\S+ "
         "){0,3}(?:fine|ok|okay|easier|easiest|best|wise)")}},
    {FORCE_ASIDE,
     {"^" GAP(8) ANY_OF("recommend\\S*|suggest\\S*|encourage[sd]?|advised?|good idea|helpful|"
                        "useful|handy|up to you|one (?:way|approach|option)")}},
    {FORCE_ASIDE,
     {"^" OPENERS ANY_OF("if|when|once") "you " ADVERB ANY_OF(
         "want|wish|like|prefer|would|get|see|run|need|find|do not|did|cannot|have (?:any|not|"
         "trouble|questions|time)|are (?:not|stuck|unsure|using|working|having|curious|on)")}},
    /* What the course does or hands out. */
    {FORCE_ASIDE,
     {CLAUSE ANY_OF(
         "we|i|the (?:auto-?grader|graders?|tas?|starter code|skeleton)") "(?:will |have |has "
                                                                          ")?" ADVERB ANY_OF(
                                                                              "(?:provide|give|"
                                                                              "supply|include|"
                                                                              "test|grade|run|"
                                                                              "post)[sdn]?|"
                                                                              "supplied|"
                                                                              "written")}},
    {FORCE_ASIDE,
     {"^" GAP(12) ANY_OF("(?:has|have) (?:already )?been (?:provided|given|written|implemented)|"
                         "(?:provided|given|written|done|implemented) for you|is given to you")}},

    /* Setting up is worded like work: "Create a directory", "Copy the starter files". */
    {FORCE_ASIDE,
     {CLAUSE "(?:make sure |be sure |to |you |should |will |need |have ){0,4}" ANY_OF(
         "create|make|open|copy|change|move|get|accept|use|add|set up|push|save|check|select")
          NEAR(4) ANY_OF("directory|folder|repo|repository|terminal|editor|ide|browser|account|"
                         "starter \\S+|git|github|link|tab|button|often|frequently")}},
    {FORCE_ASIDE,
     {CLAUSE ANY_OF("keep in mind|take (?:a look|a moment|a few|some time|the time|your time|note)|"
                    "check out|get (?:started|help|used|familiar|ready|prepared)|ask yourself|"
                    "make use of office|read (?:on|through|about|over|carefully|this)|let us|let's|"
                    "continue (?:on|to the|working)|move on|use this (?:to|as)|give it|"
                    "do not (?:be|panic|wait|hesitate|get|expect|stress|procrastinate)")}},

    {FORCE_SETS,
     {CLAUSE ANY_OF(MAKE_VERBS) NEAR(6) "(?:(?:" PIECES ")(?:e?s)?|code (?:that|to)|CODE) "}},
    {FORCE_SETS, {CLAUSE ANY_OF("implement|" HAND_IN_VERBS) AS_VERB}},
    {FORCE_SETS,
     {WORD_START ANY_OF("your|the") NEAR(2) ANY_OF("task|job|goal|assignment|mission|objective")
          GAP(5) ANY_OF("is|will be") "(?:to )" ANY_OF(WORK_VERBS)}},
    {FORCE_SETS,
     {WORD_START ANY_OF(
         "you(?: will(?: be)?| are| should| need| have)(?: \\S+ly| also| now| then| "
         "first)?(?: (?:going|asked|expected|need|have))?(?: to)?|"
         "(?:asks?|wants?|needs?|like|have|requires?|expects?|hired) you(?: to)?(?: first)?")
          ANY_OF(MAKE_VERBS "|" HAND_IN_VERBS "|make|(?:writ|implement|creat|build|design|develop|"
                            "complet|modify|mak)ing")}},
    {FORCE_SETS, {"^" NEAR(2) ANY_OF("to (?:submit|turn in|hand in)|deliverables?") ": \\S"}},
    {FORCE_SETS,
     {WORD_START "your " NEAR(2) WORK ADVERB "(?:" OBLIGED
                                             "|will " ADVERB ANY_OF(WORK_VERBS "|need|have") ")"}},

    /* The same in other languages: a verb of making, then one of obligation. */
    {FORCE_SETS,
     {"^" GAP(4) ANY_OF(
         "escrib[ae]|escribir|implement(?:a|e|ar|ez|er)|cre[ae]|crear|desarroll[ae]|"
         "escreva|faça|crie|elabore|desenvolva|écri(?:re|vez|s)|créez|créer|"
         "implémente[rz]|schreibe?n?|implementieren?|erstellen?|scriv(?:i|ere|ete)|"
         "schrijf|napisz|напиш\\S+|написать|реализ\\S+|созда\\S+") "|编写|編寫|实现|實現|實作|"
                                                                   "设计一|写一个|提交|実装|作成|"
                                                                   "提出|작성|구현|제출"}},
    {FORCE_ASKS,
     {WORD_START ANY_OF(
         "deben?|deberán?|devem?|deverá|devono|doit|doivent|devez|devra|muss|müssen|"
         "soll|sollen|darf|dürfen|moet|moeten|musi|należy|долж\\S+|необходимо|"
         "нельзя|запрещ\\S+|prohibido|proibido|interdit|verboten|vietato") "|必须|必須|要求|不得|"
                                                                           "禁止|不能|不允许|请|請|"
                                                                           "应该|ください|しなさい|"
                                                                           "せよ|하시오|해야"}},

    {FORCE_ASKS, {WORD_START "should |" WORD_START WORK ADVERB OBLIGED}},
    {FORCE_ASKS,
     {WORD_START "you (?:will )?" ADVERB "(?:" OBLIGED "|want to )?" ADVERB
                 "(?<!you )" ANY_OF(WORK_VERBS "|be using")}},
    {FORCE_ASKS,
     {WORD_START ANY_OF("(?:is|are) (?:expected|supposed) to|(?:is|are|needs?) to be|we expect|"
                        "be responsible for|are responsible for")}},
    {FORCE_ASKS,
     {CLAUSE ANY_OF("make sure|be sure|ensure|make certain|be certain|remember to|take care to|"
                    "be careful (?:not )?to|do not|never|only (?:use|print|submit|accept)")}},
    {FORCE_ASKS,
     {CLAUSE
      "(?:start|begin) by " ANY_OF("(?:writ|implement|creat|defin|ask|prompt|print|read)ing")}},
    {FORCE_ASKS, {CLAUSE ANY_OF(WORK_VERBS) AS_VERB}},
    {FORCE_ASIDE, {CLAUSE ANY_OF(CHORE_VERBS) "(?<!note )(?<!remember )" AS_VERB}},
    /* A condition whose comma was left out. */
    {FORCE_ASKS,
     {"^" OPENERS
      "if " NEAR(20) "(?<!to )(?<!not )(?<!you )" ANY_OF("return|print|display|raise|throw|exit")}},
    /* No table has every verb. Little else comes first and takes an object so. */
    {FORCE_ASKS,
     {"^" OPENERS "(?!" SUBORDINATOR "|" DETERMINER
      "|" ANY_OF("note|remember|here|there|that|what|which|who|how|why|is|are|was|"
                 "were|do|can|will|would|"
                 "could|not|only|of|about|like|unlike|below|above|over|through|"
                 "between|although|though|"
                 "even|or|and|but|so|then|now|also|just|often|today|yet|hence|"
                 "therefore|however|into|"
                 "half|such|maybe|whether|have|had|via|per|except|despite|part|step|"
                 "first|next") ")"
                               "[a-z]{3,}(?<!ing)(?<!ed)(?<!ly)(?<![^s]s) " ANY_OF(
                                   "the|a|an|your|each|every|all")}},

    /* What code does, said of the code. */
    {FORCE_DESCRIBES,
     {CLAUSE "(?:(?:the |this |your |each |both |these |a )?" NEAR(2) WORK
      "|it |they )" ADVERB "(?:" DOES "|(?:will|does not) " ADVERB ANY_OF(
          WORK_VERBS "|not|have|be") "|has |is (?:called|named|given|passed) )"}},
    {FORCE_DESCRIBES, {CLAUSE "(?:CODE )?" DOES AS_VERB}},
    {FORCE_DESCRIBES,
     {CLAUSE ANY_OF("the (?:user|player|computer)s?|users|players|each player") ADVERB
      "(?:will |is |\\S+s |start )"}},
    {FORCE_DESCRIBES,
     {WORD_START ANY_OF("is|are|will be") ADVERB ANY_OF(
         "printed|displayed|returned|raised|thrown|ignored|rounded|separated|delimited|prompted|"
         "rejected|skipped|output|formatted|reported")}},
    /* A case, and what comes of it. */
    {FORCE_DESCRIBES, {"^" ANY_OF("if|otherwise|when|whenever") "(?!you |we |i )"}},
    /* A field of a function's or a problem's specification. */
    {FORCE_DESCRIBES,
     {"^" ANY_OF("inputs?|outputs?|returns?|return values?|parameters?|arguments?|raises|throws|"
                 "postconditions?|(?:function|method|class|file|program) "
                 "?name|signature|prototype") ": (?!none $)\\S"}},
};

static Force judge_clause(const char *gist)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cues); i++)
        if (pattern_matches(&cues[i].pattern, gist))
            return cues[i].force;
    return FORCE_NONE;
}

Force cues_force(const char *gist)
{
    if (!*gist || pattern_matches(&policy, gist))
        return FORCE_ASIDE;
    if (g_str_has_suffix(gist, "? "))
        return cues_open_aside(gist) ? FORCE_ASIDE : FORCE_NONE;
    Force force = judge_clause(gist);

    /* "You may assume that it is a number, but check its sign." */
    static Pattern turn = {" (?:but|however ,|;) (.+)"};
    g_auto(GStrv) rest =
        force < FORCE_ASKS && !cues_open_aside(gist) ? pattern_groups(&turn, gist) : NULL;
    Force later = rest ? judge_clause(rest[0]) : FORCE_NONE;
    return later >= FORCE_ASKS ? later : force;
}

RequirementKind cues_kind(const char *gist)
{
    static struct {
        RequirementKind kind;
        Pattern pattern;
    } kinds[] = {
        {REQUIREMENT_PROHIBITION,
         {WORD_START FORBIDDEN "|" CLAUSE ANY_OF(
             "do not(?! forget)|never|avoid|no(?! matter)|"
             "(?:make|be) sure (?:that )?(?:you do not|not to)") "|不得|禁止|不允许|нельзя|запрещ|"
                                                                 "prohibido|proibido|interdit|"
                                                                 "verboten|vietato"}},
        {REQUIREMENT_DELIVERABLE,
         {"(?<!you )(?<!before )" WORD_START ANY_OF(
             HAND_IN_VERBS "|be submitted|deliverables?") "|提交|提出|제출"}},
        {REQUIREMENT_NAME,
         {CLAUSE "(?:you (?:must|should) )?" ANY_OF(
             "name|call (?:it|your)|save (?:it|your \\S+) as") "|^" NEAR(6)
              ANY_OF("must|should|shall|has to") "be " ANY_OF("named|called")
                  NEAR(3) "$"
                          "|^\\S* ?(?:file)?name : "}},
        {REQUIREMENT_TASK, {CLAUSE ANY_OF(MAKE_VERBS)}},
        /* How it is to be done, as against what. */
        {REQUIREMENT_CONSTRAINT,
         {"(?:" CLAUSE "|" WORD_START "(?:must|should|shall|to|will|may) " ADVERB ")" ANY_OF(
             "use|follow|be(?! able)|have|contain|include|compile|run in|work|match|look|put|"
             "place|comment|document|make sure|ensure") "|" WORD_START
              ANY_OF("at (?:least|most)|(?:no|not) (?:more|longer|fewer) than|complexity")}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (pattern_matches(&kinds[i].pattern, gist))
            return kinds[i].kind;
    return REQUIREMENT_TASK;
}

gboolean cues_open_aside(const char *gist)
{
    static Pattern aside = {"^" HINT_LABEL "|^" ANY_OF("examples?|sample") NEAR(3) ": "};
    return pattern_matches(&aside, gist);
}

gboolean cues_dismiss_list(const char *gist)
{
    static Pattern dismissal = {
        WORD_START ANY_OF("hints?|tips?|examples?|for instance|suggest\\S*|recommend\\S*|helpful|"
                          "useful|learn|practi[cs]e|you (?:will|should) be able to|objectives|"
                          "(?:may|can) (?:\\S+ )?(?:assume|use|want|wish)|to download|provided?|"
                          "graded|contents")};
    return pattern_matches(&dismissal, gist) || pattern_matches(&policy, gist);
}

gboolean cues_announce_list(const char *gist)
{
    static Pattern announcement = {
        WORD_START ANY_OF("requirements?|rules|constraints|restrictions|specifications?|"
                          "behaviou?rs?|tasks|features|deliverables|to (?:submit|implement|do)|"
                          "(?:member )?(?:functions|methods|operations|commands) (?:are|:)")};
    return pattern_matches(&announcement, gist);
}

gboolean cues_question(const char *gist)
{
    static Pattern question = {CLAUSE "(?:by |in |for )?(?:\\S+ing )?" ANY_OF(
        "what|why|how|which|where|when|is|are|does|do|did|can you|will") ".*\\? $"};
    return pattern_matches(&question, gist);
}

gboolean cues_are_foreign(const char *text)
{
    /* A quarter or more of English prose, and hardly met outside it. */
    static const char english[] = "the of and that with you your this it be should must each if "
                                  "are from which not or is to for";
    enum {
        LETTERS_PER_ENGLISH_WORD = 90
    };
    guint letters = 0, hits = 0;
    for (const char *at = text, *word = text;; at = g_utf8_next_char(at)) {
        if (g_unichar_isalpha(g_utf8_get_char(at))) {
            letters++;
            continue;
        }
        hits += at > word && text_span_is_among(word, (gsize)(at - word), english);
        if (!*at)
            return letters > hits * LETTERS_PER_ENGLISH_WORD;
        word = g_utf8_next_char(at);
    }
}

gboolean cues_sound_foreign(const char *gist)
{
    static Pattern particle = {
        WORD_START ANY_OF("el|la|los|las|una?|uma|que|de|del|para|con|le|les|une|des|du|der|das|"
                          "und|eine?[nr]?|mit|il|di|che|het|een")};
    gsize length = strlen(gist);
    gboolean is_other_script = length > 0 && (gsize)g_utf8_strlen(gist, -1) < length * 3 / 4;
    return is_other_script || (pattern_matches(&particle, gist) && cues_are_foreign(gist));
}
