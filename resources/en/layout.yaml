# Cue words for the layout of plain text. Every key is optional.
# Before a figure's or table's number.
captions: [figure, fig., table, tab., chart, exhibit, plate, map, photo, listing, diagram]
# Opening a credit.
credits: ["photo:", "photograph:", "image:", "picture:", "source:", "credit:", "photo by", "illustration by", "keywords:", "copyright", "published:", "updated:"]
# Before an author's name.
bylines: [by, written by]
# Before a section's number.
sections: [chapter, part, section, sec., title, clause, schedule, annex, art., book, appendix, article, act, scene, step]
# A section's number as a word.
ordinals: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
# Headings of a paper's parts.
abstract: [abstract, summary, executive summary]
introduction: [introduction]
main_sections: [background, related work, method, methods, materials and methods, methodology, experiments, results, results and discussion, discussion, conclusion, conclusions]
thanks: [acknowledgements, acknowledgments, acknowledgement, acknowledgment]
# Back matter only beside thanks or references, or at a paper's end.
back_matter: [additional file, additional files, additional information, additional material, author details, data accessibility statement, availability of data and materials, consent for publication, ethics approval and consent to participate, list of abbreviations, "publisher’s note", appendix, appendices, funding, author contributions, authors' contributions, authors’ contributions, competing interests, conflict of interest, conflict of interests, conflicts of interest, declarations, data availability, data availability statement, supplementary material, supplementary information, supporting information, ethics statement, abbreviations, footnotes, see also]
biographies: [about the author, about the authors, author biography, author biographies, notes on contributors, author information]
references: [references, bibliography, works cited, literature cited, sources, further reading, external links, notes]
# Names of header fields, and of the sender's.
mail_headers: [from, to, cc, bcc, sent, date, subject, reply-to, importance]
mail_senders: [from]
# Announcing an appended message.
forwarded: [original message, forwarded message]
# Introducing a quotation.
wrote: [wrote, writes]
# Before a subject.
mail_prefixes: [re, fw, fwd]
# Opening a message, closing it, and found in its legal footer.
mail_greetings: [hi, hello, hey, dear, good morning, good afternoon, good evening]
mail_closings: [regards, best regards, kind regards, warm regards, with kind regards, best wishes, all the best, best, cheers, thanks, many thanks, thank you, thanks again, sincerely, yours sincerely, yours faithfully, yours truly, yours]
mail_disclaimers: [confidential, intended recipient, unsubscribe, before printing]
# Opening a mail program's advertisement.
mail_footers: [sent from my, get outlook for]
# They show a short line to be a sentence, and no heading.
sentence_words: [he, she, it, they, we, you, me, him, them, nobody, everyone, someone, nothing, there, then, is, are, was, were, has, have, had, did, does, will, would, could, not, never, said, came, went, left, "yes", thanks, thank, please, let, but, so]
after_open_hyphen: [and, or, to]
compound_starts: [well, long, short, self, non, high, low, full, part, half, cross, real, large, small, open, one, two, three, four, five, six, first, second, third, ill, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
compound_ends: [based, called, like, term, known, related, specific, scale, level, free, friendly, driven, oriented, owned, making, dependent, induced, dimensional, defined, year, old, up, aware, intensive, effective, quality, risk, source]
solid_starts: [in, un, re, pre, de, dis, mis, inter, over, under, out, with, through, some, fore, there, where, back]
compound_suffixes: [ing, ed]
