verb_second: true
subjunctive_reports: true

negations: nicht, nie, niemals, kein*, weder, niemand*, nichts, kaum, ohne, nur
conditions: wenn, falls, sofern, solange, bis, vorausgesetzt, es sei denn, ob, sobald, soweit, außer, sonst, andernfalls
explanations: weil, da, obwohl, obgleich, wenngleich, zumal, wobei, wodurch, weshalb, sodass, so dass, denn, wohingegen
times: nachdem, bevor, während, als, ehe
purposes: um, damit
means: nutzen, benutzen, verwenden, brauchen, benötigen, tun, reichen, sein, haben
examples: darunter, zum beispiel, beispielsweise, etwa, z.b., z. b., unter anderem, insbesondere
additions: und
correlates: so, deshalb, deswegen, darum, daher, dadurch, dazu, zu, genug, erst, gerade, auch, allem, sowohl
contrasts: aber, doch, jedoch, allerdings, tatsächlich, in wahrheit, in wirklichkeit, im gegenteil, dennoch, leider
connectives: >-
  und, aber, doch, denn, oder, jedoch, allerdings, dennoch, trotzdem, außerdem, zudem, ferner, überdies, darüber hinaus, deshalb,
  deswegen, daher, darum, folglich, somit, also, hingegen, dagegen, andererseits, nämlich, zum beispiel, beispielsweise, ebenfalls,
  ebenso, stattdessen, vielmehr, gleichwohl, indes, indessen, im gegenteil
sequels: sonst, andernfalls, letzter*, dabei, damit, dadurch, dafür, dazu, davon, daran, darauf, daraufhin, daraus, darin, danach, dann, dort, hierbei, hierfür, demnach, beide, ja, nein
demonstratives: selben, derselbe*, dieselbe*, dasselbe, dies, diese, dieser, dieses, diesem, diesen, das, solch*, jene*, derartig*
sources: sag*, erklär*, behaupt*, bericht*, laut, zufolge, angaben, meint*, glaub*, frag*, betont*, warnt*, schrieb, schreibt, teilte, rief, antwortet*, fügte, angeblich, heißt, hieß, vermut*, schätz*
denials: >-
  widersprach*, widersprich*, widersprech*, zurückgewiesen, das zurück, dies zurück, vorwürfe zurück, vorwurf zurück,
  falsch, unwahr, irrtum, mythos, unsinn, haltlos, unbegründet, irreführend, dementier*, bestritt*, bestreit*, widerleg*,
  stimmt nicht, nicht wahr, nicht der fall, keine belege, abgelehnt, zurückgezogen, zurückgenommen, widerrufen,
  aufgehoben, verworfen, abgesagt, gescheitert, keine mehrheit, nicht mehr
obligations: sollte*, muss, müssen, müsste*, muß, darf, dürfen, braucht, gefordert
signposts: "lesen sie auch, auch interessant, mehr zum thema, siehe auch, hier klicken, weiterlesen, abonnieren sie, folgen sie uns, anzeige, foto :, bild :, quelle :, in diesem abschnitt, im folgenden, im nächsten abschnitt"
credits: alle rechte vorbehalten, getty images, symbolbild, archivbild
pointers: im bild, siehe, s., vgl*, abb*, tab*, abschnitt, anhang, ebd*, et al*, foto, bild
