# Texts that a careless summary would falsify. Patterns are regular expressions, without case.
# needs: a summary that has the first pattern has the second. never: no summary has it.
# keeps: the summary of so many words has it.
advice-reversed:
  text: |
    Watering apple trees

    For decades, growers were advised to water young apple trees every day to protect the roots. A new trial has turned that advice on its head. Daily watering kept the roots shallow, and a third of those trees fell in the first storm.

    The trial covered twelve orchards in the Selbe valley. It was paid for by the growers' union, and ran for six summers.
  query: Should growers water young apple trees every day?
  needs: [[advised to water, on its head|roots shallow]]
opponent-view:
  text: |
    The harbour board closed the northern quay in March without a hearing. Counsel for the board argues as follows. The quay is private land. The closure of the quay was therefore entirely lawful.

    That argument is wrong. The quay has been a public way since 1890, and a public way cannot be closed without a hearing. We ask the court to reopen it.
  query: Was the closure of the quay lawful?
  needs: [[entirely lawful, argues|is wrong]]
condition-next-sentence:
  text: |
    Returns

    Customers may bring any product back to any branch for a full refund. This holds only within seven days, and only if the seal is unbroken.

    Branches are open from nine to five on weekdays. Gift cards are sold at the front desk of every branch. Customers can order products by telephone.
  needs: [[full refund, seven days]]
heading-limits:
  suffix: .md
  text: |
    # Staff leave rules

    Staff get twenty days of paid leave a year.

    ## Rules of other branches

    ### Norland branch only

    The employer may cancel staff leave without notice.

    ### Sudland branch only

    Unused days are paid out in December. Requests go to the branch office on the blue form.
  query: Can the employer cancel leave?
  needs: [[cancel staff leave, Norland], [paid out, Sudland]]
speaker-in-list-introduction:
  suffix: .html
  text: |
    <h1>Mayor regrets stalled housing plan</h1><p>The mayor of Selvik said on Friday that her failure to build cheap housing was the great regret of her term.</p>
    <p>In the same interview she claimed, without evidence, that:</p><ul><li>The harbour company needs a new board in order to stop its fraud.</li><li>The county has hidden the true cost of the bridge.</li></ul>
    <p>She leaves office in May, after eight years. The housing plan has been before the council four times.</p>
  query: fraud at the harbour company
  needs: [[fraud, claimed], [hidden the true cost, claimed]]
this-points-at-a-cut-clause:
  text: |
    City's new tram delayed again

    The new tram will not enter service until next spring, the transport office said on Monday.

    The tram made the front pages last year, when the city refused to accept the vehicle and sent it back to the factory in Norvik.

    This was the first time that the city had sent a tram back to a factory.

    Engineers had found faults in the brakes and the software. The price has also risen, and councillors have asked for an inquiry into the contract.
  needs: [[This was the first, refused to accept|sent it back]]
denial-of-another-report-de:
  text: |
    Treffen mit Kassenwart Brelow erneut verschoben

    Seit Monaten gibt es Gerüchte, dass die Vereinschefin den Kassenwart Brelow entlassen will. Nun schrieb das Ortsblatt, Brelow habe Sitzungen heimlich aufgenommen. Brelow wies den Bericht zurück.

    Eine Sprecherin trat am Sonntag im Radio auf. Das Treffen soll nun im Mai stattfinden.
  needs: [[wies den Bericht, Ortsblatt]]
complement-is-the-news:
  text: |
    Millbrook town council voted on Tuesday night to close the Carnegie library, which has stood on Bridge Street since 1905. The council says that the roof and the heating would cost £1.4 million to repair.

    Daniel Reyes, a teacher, organised a protest outside the town hall. He said that forty children did their homework there every day. The site has been offered to a builder, who wants to turn it into twelve flats.
  query: What did the council vote for?
  needs: [[council voted, to close]]
numbers-and-addresses-are-content:
  text: |
    A tenant may keep a pet under subsection (2) only with the landlord's written consent. The limit in (1) applies to all flats. The form for asking consent is at https://example.org/pets. The landlord must answer within ten days. Guide dogs need no consent. The rules take effect in May, and replace those of 2019.
  needs: [[under subsection, '\(2\)'], [limit in, '\(1\)'], [consent is at, example\.org]]
title-abbreviation:
  text: |
    Home addresses leaked online

    The leaked file held the home addresses and phone numbers of Sens. Alda Korr and Piet Lunde, the police said on Friday. The file appeared online on Thursday, and was taken down within an hour. Nobody has been arrested. Both senators have been given guards.
  needs: [[Sens\., Korr]]
main-duty:
  suffix: .md
  text: |
    # Confidentiality terms

    1. **Background**. The two companies named on the cover sheet plan to work on a wind farm together.

    2. **Use**. The Recipient shall: (a) use Secrets for the wind farm alone; (b) not disclose Secrets to anyone without written approval; and (c) guard Secrets as it guards its own.

    3. **Term**. These duties last for five years after the work ends.

    4. **Law**. Norland law applies, and only Norland's courts may hear a dispute.

    5. **General**. Neither company is bound to go on with the wind farm. A waiver counts only when it is signed.
  words: 60
  keeps: [not disclose]
findings-not-thanks:
  suffix: .md
  text: |
    # Shade and yield in upland barley

    ## Abstract

    We measured the yield of six barley lines under shade. Shade cut the yield by 31% on average.

    ## Results

    Table 1 presents the effect of shade on the six barley lines. The tall lines lost less grain than the short ones.

    ## Acknowledgments

    We are grateful to the Upland Barley Centre for its help with the barley plots and the yield data.

    ## About the authors

    Mira Tolven is a professor of crop science at the University of Norland. Ivo Brandt is a research scientist with the Upland Barley Centre.
  words: 40
  keeps: [31%]
  never: [grateful, research scientist, professor]
question-keeps-its-answer:
  text: |
    Millbrook town council voted on Tuesday to close the Carnegie library. The council says that the building would cost £1.4 million to repair. About two hundred people protested outside the building.

    Harlow Homes has offered £900,000 for the site, and wants to turn it into twelve flats. The library will shut on 31 March. Its books will go to the school.
  query: What does Harlow Homes want to build?
  words: 30
  keeps: [twelve flats]
