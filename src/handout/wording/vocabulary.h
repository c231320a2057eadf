/* Classes of words, as pieces of patterns over a gist. Each takes the space after its last word. */
#pragma once

#define ANY_OF(words) "(?:" words ") "

/* Up to so many words, and as few as will do. */
#define GAP(count) "(?:\\S+ ){0," #count "}?"

/* The same within one clause. */
#define NEAR(count) "(?:[^ ,;:]+ ){0," #count "}?"

#define WORD_START "(?<![^ ])"

/* What a student writes. */
#define ROUTINES "function|method|constructor|destructor|procedure|routine|subroutine|operator"
#define PIECES ROUTINES "|program|script|class|struct|module|application|app|game|algorithm|library"
#define WORK                                                                                       \
    "(?:(?:" PIECES "|code|solution|implementation|submission|file|output|test|loop|command|"      \
    "driver|menu|tool|utility|simulation|simulator|project|answer|report)(?:e?s)?|CODE) "

/* Verbs that set a piece of work. */
#define MAKE_VERBS                                                                                 \
    "write|implement|create|define|design|develop|build|complete|finish|modify|rewrite|extend|"    \
    "add|code|program|construct|overload|override|refactor|reimplement|fill in|fill out|fix"

/* Verbs for what code does. Their third person describes it. */
#define DO_VERBS                                                                                   \
    "accept|add|allocate|allow|append|ask|assign|calculate|call|change|check|clear|close|"         \
    "combine|compare|compute|construct|contain|continue|convert|copy|count|create|deallocate|"     \
    "decide|decode|decrease|decrement|decrypt|delete|destroy|detect|determine|discard|display|"    \
    "divide|draw|echo|encode|encrypt|end|evaluate|execute|exit|expect|extract|fill|filter|find|"   \
    "format|free|generate|get|give|handle|ignore|increase|increment|inform|initiali[sz]e|input|"   \
    "insert|invoke|iterate|keep|list|load|loop|merge|move|multiply|notify|open|output|parse|pass|" \
    "perform|pick|plot|pop|print|process|produce|prompt|push|quit|raise|read|receive|record|"      \
    "reject|release|remove|repeat|replace|report|reprompt|re-prompt|request|reset|resize|"         \
    "retrieve|return|reverse|round|save|scan|search|select|send|separate|set|show|shuffle|"        \
    "simulate|skip|sort|split|stop|store|subtract|sum|support|swap|take|tell|terminate|throw|"     \
    "track|translate|traverse|treat|update|use|validate|write"
#define DOES ANY_OF("(?:" DO_VERBS ")e?s|copies|multiplies|notifies|verifies|does nothing")

/* Verbs for what a student does to the code, or says about it. */
#define CRAFT_VERBS                                                                                \
    "adapt|analy[sz]e|answer|apply|avoid|comment|correct|debug|declare|demonstrate|derive|"        \
    "describe|discuss|document|edit|employ|enforce|estimate|explain|follow|identify|import|"       \
    "include|indent|indicate|instantiate|justify|label|let the|limit|maintain|make|mark|measure|"  \
    "name|organi[sz]e|place|prevent|prove|provide|put|rename|represent|restrict|solve|specify|"    \
    "state|uncomment|un-comment|utili[sz]e|have (?:your|the|it|each)"

#define HAND_IN_VERBS "submit|turn in|hand in|upload|turn-in|hand-in|email|e-mail|zip|attach"

#define WORK_VERBS MAKE_VERBS "|" DO_VERBS "|" CRAFT_VERBS "|" HAND_IN_VERBS

/* Verbs that steer a reader or get a desk ready, and leave nothing in the work. */
#define CHORE_VERBS                                                                                \
    "see|note|notice|observe|recall|remember|consider|think|imagine|suppose|look|view|watch|"      \
    "review|study|examine|inspect|refer|consult|visit|go|navigate|browse|click|press|type|log|"    \
    "login|sign|download|clone|fork|pull|install|unzip|launch|try|experiment|explore|play|learn|"  \
    "understand|practi[cs]e|familiari[sz]e|enjoy|contact|talk|come|wait|start|begin|work|plan|"    \
    "run|compile|recompile|test|verify|confirm|double-check|commit|cd|ssh|scroll|pay|feel|say|"    \
    "meet|welcome|thank|beware|hit|choose|enter|spend|gain|become|proceed|switch|re-read|reread"

#define DETERMINER                                                                                 \
    ANY_OF("the|a|an|your|each|every|all|any|this|these|both|its|one|two|three|another")

/* Words that can stand before an order without changing it. */
#define OPENERS                                                                                    \
    "(?:(?:first|second|third|next|then|now|last|also|again|please|otherwise|else|instead|and|"    \
    "but|so|just|always|afterwards?|however|furthermore|moreover|in addition|[a-z]{3,}(?<!pp)ly) " \
    "(?:, )?){0,3}"

/* Words that open a clause which comes before the main one. */
#define SUBORDINATOR                                                                               \
    ANY_OF("if|when|whenever|once|after|before|for|in|inside|within|at|on|upon|given|using|with|"  \
           "without|to|as|while|until|unless|since|because|from|based|starting|each time|"         \
           "every time|otherwise|regardless|no matter|now that|during|under|by|where|assuming")

/* Where a main clause can start: at the beginning, after a label, or after an opening clause. */
#define CLAUSE "^(?:" GAP(12) ": )?" OPENERS "(?:" SUBORDINATOR GAP(45) "(?:,|then) " OPENERS ")?"

/* Follows a word that could be a verb, to rule out a noun: "Output is", "Test cases are". */
#define AS_VERB                                                                                    \
    "(?!$|[:,?] |of |(?:(?!that |which |what |it |there )[a-z]+ )?"                                \
    "(?:is|are|was|will|can|may|has|must|should) )"
