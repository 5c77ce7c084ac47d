<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>uaic.citations</name>
  <description>A paper, the papers that cite it, and what they cite it for.</description>
  <version>1</version>
  <types>
    <typeDescription>
      <name>uaic.citations.Paper</name>
      <description>One paper of a topic, over the whole of its view. The cited paper is the initial view.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>paperId</name>
          <description>Its ACL id or file name.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>title</name>
          <description>Its title, where known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>url</name>
          <description>Where a reader finds it.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.citations.PaperSentence</name>
      <description>A sentence of a paper or of a citance, as CL-SciSumm numbers it.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>sid</name>
          <description>Its number in the paper; the title is 0. Unset where it has none.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>ssid</name>
          <description>Its number in its section.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>section</name>
          <description>The title of its section.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.citations.Citance</name>
      <description>The sentences with which another paper cites this one, in the view 'citances'.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>number</name>
          <description>Its number in the annotation file, which need not be unique.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>citing</name>
          <description>The id of the citing paper.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>marker</name>
          <description>The words that name the cited paper.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>markerOffset</name>
          <description>The Citation Marker Offset field, as given.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The Citation Text field, as given.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.citations.Facet</name>
      <description>The discourse roles of a citance or of a sentence of the cited paper.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>labels</name>
          <description>Among method, result, aim, implication and hypothesis, the likeliest first.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
          <multipleReferencesAllowed>false</multipleReferencesAllowed>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.citations.CitedSpan</name>
      <description>What a citance refers to. It lies on the likeliest of its sentences.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>citance</name>
          <description>The citance.</description>
          <rangeTypeName>uaic.citations.Citance</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>sentences</name>
          <description>The cited sentences, the likeliest first.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.citations.PaperSentence</elementType>
          <multipleReferencesAllowed>false</multipleReferencesAllowed>
        </featureDescription>
        <featureDescription>
          <name>confidence</name>
          <description>The probability or similarity of the likeliest.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>wholeWork</name>
          <description>Whether the citance only names the work, its tool or its corpus.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.citations.CitedPassage</name>
      <description>One thing that the paper is cited for.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>rank</name>
          <description>1 for the passage that most papers cite.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>sentences</name>
          <description>Its sentences; unset for the work as a whole.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.citations.PaperSentence</elementType>
          <multipleReferencesAllowed>false</multipleReferencesAllowed>
        </featureDescription>
        <featureDescription>
          <name>citances</name>
          <description>The citances of it, the most typical first.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.citations.Citance</elementType>
          <multipleReferencesAllowed>false</multipleReferencesAllowed>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.citations.CitationSummary</name>
      <description>A summary of the cited paper. It lies on its first sentence.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>rank</name>
          <description>1 for the main summary, then the alternatives.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>tradeOff</name>
          <description>The lambda of Maximal Marginal Relevance.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>citances</name>
          <description>The citances that it quotes, in reading order.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.citations.Citance</elementType>
          <multipleReferencesAllowed>false</multipleReferencesAllowed>
        </featureDescription>
        <featureDescription>
          <name>sentences</name>
          <description>The paper's sentences that follow them, in reading order.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.citations.PaperSentence</elementType>
          <multipleReferencesAllowed>false</multipleReferencesAllowed>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
