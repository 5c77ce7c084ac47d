# What the summary needs to know of a language. docs/summary.md explains each key.
# Phrases are separated by commas and match without case or diacritics; * ends a word freely.
comma_marks_aside: true
nouns_inflect: false
possessive: "{}’s"

negations: not, n't, n’t, never, no, neither, nor, nobody, nothing, none, hardly, scarcely, cannot, without, only
conditions: if, unless, provided, providing, until, till, as long as, so long as, in case, whether, whenever, once, assuming, except, depending, otherwise, else, on condition
explanations: because, although, though, even though, whereas, so that, despite, in spite of, thereby, thus
times: after, before, while, whilst, when, as, since
examples: including, such as, among them, for example, for instance, e.g.
purposes: to, in order to, so as to
means: use, need, take, require, design, mean, intend, do, have, make, give, get, be, go, come, want, try, spend, pay
additions: and
correlates: so, such, too, just, simply, partly, largely, mainly, precisely, both, even
contrasts: but, however, yet, in fact, actually, in reality, in truth, on the contrary, nevertheless, nonetheless, unfortunately
connectives: >-
  and, but, so, yet, or, however, nevertheless, nonetheless, moreover, furthermore, in addition, additionally, also,
  therefore, thus, hence, consequently, as a result, accordingly, meanwhile, in fact, indeed, in contrast, by contrast,
  on the other hand, on the one hand, conversely, similarly, likewise, for example, for instance, in other words, besides,
  still, though, then, next, finally, lastly, second, secondly, third, thirdly, first, firstly, instead, rather, in turn,
  after all, that said, even so, on the contrary, anyway, well, oh, um, uh, okay, plus, again, in particular, specifically
sequels: otherwise, if so, if not, the latter, the former, nor, neither, the same, the other, the others, another, others, both, either way, which, yes, no, yeah
demonstratives: same, this, these, that, those, such
deictics: paper, article, study, report, chapter, book, work, essay, letter, guide, video, year, month, week, weekend, morning, afternoon, evening, time, day, days, century, country, nation, season, summer, winter, spring, fall, autumn, world, court, case
shell_nouns: decision, move, incident, announcement, proposal, plan, idea, claim, allegation, comment, remark, statement, change, deal, ruling, measure, problem, issue, reason, answer, approach, offer, request
sources: >-
  say*, said, tell*, told, ask*, claim*, argu*, report*, according, allege*, accus*, believ*, think*, thought, suggest*, stated,
  states, add, adds, added, explain*, warn*, insist*, wrote, writes, announc*, repli*, answered, noted, notes, cried, shouted,
  whispered, muttered, murmured, snapped, demanded, admit*, declar*, estimat*, predict*, recall*, continued, seem*, rumo*
denials: reject*, dismissed, disput*, disagree*, contradict*, false, untrue, wrong, myth, mistaken, incorrect, nonsense, baseless, unfounded, misleading, hoax, denie*, deny, refut*, debunk*, disprov*, not true, not the case, not so, no evidence, no truth
findings: >-
  we find, we found, we show, we showed, we conclude, we demonstrate, we observed, results show*, results suggest*,
  results indicate*, results reveal*, results demonstrate*, findings show*, findings suggest*, findings indicate*, study show*,
  study found, experiments show*, data show*, data suggest*, analysis show*, analysis reveal*, in conclusion, our results, our findings
obligations: should, must, ought, need to, needs to, have to, has to, it is time
signposts: >-
  read also, also read, read more, see also, related :, click here, subscribe, sign up, follow us, share this, advertisement,
  copyright, photo :, image :, source :, the rest of this paper, the remainder of this, this paper is organi*,
  the paper is organi*, in this section, in the next section, the next section, the following section, thanks for reading,
  let 's take a look, let ’s take a look, here are, here is what, here 's what, here ’s what, read on, as follows
credits: licensed under, from file, file photo, getty images, all rights reserved, image credit, photo credit, photo by
pointers: see, cf, cf., fig, fig., figs., figure*, table*, section, appendix, pictured, ibid*, et al*, citation needed, edit
