<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>uaic.uimatypes</name>
  <description>The annotations of the ATLAS D5.1 summarisation chain.</description>
  <version>1</version>
  <types>
    <typeDescription>
      <name>uaic.uimatypes.Paragraph</name>
      <description>A block of the text. Sentences never cross one.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>kind</name>
          <description>text, heading, item, caption, table, code, quote (quoted email), reference, or foreign (in another language).</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>level</name>
          <description>A heading's level or a list item's depth, from 1.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>number</name>
          <description>The number that is printed at its start, such as 2.1 or (a).</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>parent</name>
          <description>The heading or list introduction that it stands under.</description>
          <rangeTypeName>uaic.uimatypes.Paragraph</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>page</name>
          <description>The page on which it begins, from 1.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>time</name>
          <description>When it is said in a recording, such as 00:01:05.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>part</name>
          <description>abstract, or back for back matter.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>speaker</name>
          <description>A mail's sender, or who speaks in a recording.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.Source</name>
      <description>Where the document came from. It covers no text.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>documentId</name>
          <description>Its own id, or else its file's name.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>conllu</name>
          <description>The CoNLL-U lines that it was read from, kept so that they can be written back.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.InputWarning</name>
      <description>Something that a user must be told about the input. It covers no text.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>message</name>
          <description>One plain sentence.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.Sentence</name>
      <description>A sentence, with its closing punctuation.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.RichToken</name>
      <description>A token with its Universal Dependencies analysis. A fused token has the tags of its first word that attaches outside it.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>pos</name>
          <description>The universal part of speech.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>xpos</name>
          <description>A Penn or MSD tag, where the input gave one.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>base</name>
          <description>The lemma.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>morph</name>
          <description>Features as in CoNLL-U: Case=Nom|Number=Sing.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>head</name>
          <description>The governor; unset at the root.</description>
          <rangeTypeName>uaic.uimatypes.RichToken</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>relation</name>
          <description>The dependency relation to the head.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.NpChunkWithHead</name>
      <description>A noun with its modifiers, relative clauses apart; a pronoun; or a name (D5.1 3.3.1).</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>headToken</name>
          <description>The central word.</description>
          <rangeTypeName>uaic.uimatypes.RichToken</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>parent</name>
          <description>The smallest noun phrase around this one.</description>
          <rangeTypeName>uaic.uimatypes.NpChunkWithHead</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>children</name>
          <description>The noun phrases whose parent this is.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.NpChunkWithHead</elementType>
        </featureDescription>
        <featureDescription>
          <name>zero</name>
          <description>True for a dropped subject, which is placed on its verb.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.NamedEntity</name>
      <description>A proper name.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>category</name>
          <description>PER, LOC or ORG.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.CoreferenceChain</name>
      <description>A discourse entity. It spans its first mention.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>DE</name>
          <description>The mentions, in text order.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.NpChunkWithHead</elementType>
        </featureDescription>
        <featureDescription>
          <name>name</name>
          <description>The fullest mention.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>gender</name>
          <description>Masc, Fem or Neut, where known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>number</name>
          <description>Sing or Plur, where known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>category</name>
          <description>The semantic class, such as PER, where known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.AnaphoricLink</name>
      <description>Why a mention was put in its chain. It spans the anaphor.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>anaphor</name>
          <description>The mention that was resolved.</description>
          <rangeTypeName>uaic.uimatypes.NpChunkWithHead</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>antecedent</name>
          <description>The mention that it was linked to.</description>
          <rangeTypeName>uaic.uimatypes.NpChunkWithHead</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>confidence</name>
          <description>From 0 to 1.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>rules</name>
          <description>The IDs of the rules that fired.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.Clause</name>
      <description>An elementary discourse unit. Clauses are contiguous and tile each sentence.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>continues</name>
          <description>The first part of the interrupted clause that this one resumes.</description>
          <rangeTypeName>uaic.uimatypes.Clause</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>salience</name>
          <description>How much the clause matters to a general summary.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.Marker</name>
      <description>Words that signal a clause boundary or a rhetorical relation.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>nuc</name>
          <description>The nuclearity pattern; the underscore is the marker's place: N_S, _SN, NS_.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>markerType</name>
          <description>The paper's TYPE: int within a sentence, ext between sentences.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>connect</name>
          <description>The paper's CONNECT.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.DiscourseNode</name>
      <description>A node of the binary discourse tree. It spans its first clause to its last. The three arrays are unset when empty, and in texts of more than max_stored_clauses clauses.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>nuc</name>
          <description>N_N, N_S or S_N; unset on a leaf.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>relation</name>
          <description>The class of the relation between the children, as in the GUM corpus: adversative, attribution, causal, context, contingency, elaboration, evaluation, explanation, joint, mode, organization, purpose, restatement, same-unit or topic. Unset on a leaf, and under the atlas method.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>leftChild</name>
          <description>Unset on a leaf.</description>
          <rangeTypeName>uaic.uimatypes.DiscourseNode</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>rightChild</name>
          <description>Unset on a leaf.</description>
          <rangeTypeName>uaic.uimatypes.DiscourseNode</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>clause</name>
          <description>A leaf's clause.</description>
          <rangeTypeName>uaic.uimatypes.Clause</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>veinClauses</name>
          <description>The vein: the clauses needed to understand the node in the whole text.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.Clause</elementType>
        </featureDescription>
        <featureDescription>
          <name>headClauses</name>
          <description>The head: the node's most important clauses.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.Clause</elementType>
        </featureDescription>
        <featureDescription>
          <name>markClauses</name>
          <description>The marked clauses of the vein.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.Clause</elementType>
        </featureDescription>
        <featureDescription>
          <name>nodeType</name>
          <description>LEAF, SENTENCE, PARAGRAPH or RELATION.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.Replacement</name>
      <description>A pronoun or short name that a summary replaces by a fuller mention.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>words</name>
          <description>What the summary says instead.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>uaic.uimatypes.Summary</name>
      <description>A summary. It spans the whole text.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>clausesSummary</name>
          <description>The clauses that were kept.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.Clause</elementType>
        </featureDescription>
        <featureDescription>
          <name>wordSummary</name>
          <description>The tokens that were kept.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.RichToken</elementType>
        </featureDescription>
        <featureDescription>
          <name>text</name>
          <description>What a person reads.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>replacements</name>
          <description>Fuller mentions put in place of kept words.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uaic.uimatypes.Replacement</elementType>
        </featureDescription>
        <featureDescription>
          <name>kind</name>
          <description>general, entity, clause or query.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>focus</name>
          <description>The entity, clause number or query.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>reasons</name>
          <description>For each clause of the text, why it was kept or cut.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>warnings</name>
          <description>What the summary's reader must be told, such as why it is short.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
