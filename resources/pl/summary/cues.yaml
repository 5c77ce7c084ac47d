negations: nie, nigdy, żaden, żadn*, ani, nikt, nic, bez, tylko, jedynie
conditions: jeśli, jeżeli, gdyby*, o ile, chyba że, dopóki, pod warunkiem, czy, aż, w razie, inaczej, z wyjątkiem
explanations: ponieważ, gdyż, bo, bowiem, chociaż, choć, mimo że, mimo iż, podczas gdy, dzięki czemu, przez co, jako że, przy czym
times: gdy, kiedy, zanim, odkąd
examples: w tym, m.in., np., na przykład, między innymi, zwłaszcza
purposes: aby, żeby, by
means: wykorzystać, wykorzystywać, użyć, używać, chcieć, prosić, zrobić, robić, potrzebować, musieć, trzeba, wystarczyć, apelować, żądać, być, mieć
additions: i, a, oraz
correlates: tak, dlatego, to, tym, wtedy, wówczas, dopiero, zbyt, zarówno, właśnie, głównie
contrasts: ale, jednak, jednakże, lecz, tymczasem, w rzeczywistości, tak naprawdę, wręcz przeciwnie, niestety
connectives: >-
  i, a, ale, lecz, jednak, jednakże, natomiast, zaś, tymczasem, ponadto, poza tym, dodatkowo, dlatego, dlatego też, więc, zatem, toteż,
  bowiem, z kolei, z drugiej strony, na przykład, mimo to, niemniej, w rezultacie, w efekcie, zresztą, otóż, po pierwsze, po drugie, po trzecie
sequels: w przeciwnym razie, inaczej, ten ostatni, ta ostatnia, to samo, oba, obie, obaj, wtedy, wówczas, tam, stąd, bo, czyli, podobnie, owszem
demonstratives: ten, ta, to, te, ci, tego, tej, tym, tych, temu, tę, tymi, taki, taka, takie, takiej, takich, takim, takiego, ów
sources: mówi*, powiedzia*, twierdz*, stwierdz*, uważa*, według, zdaniem, doda*, wyjaśni*, tłumacz*, podkreśl*, pyta*, zapyta*, pisze, napisa*, poda*, poinformowa*, informuj*, oświadcz*, odpar*, odpowi*, opowiad*, przyzna*, ocen*, rzekomo, sądz*, ostrzeg*, zapewni*
denials: >-
  odrzuc*, przeczy*, nieprawd*, fałsz*, mit, mitem, bzdur*, błędn*, bezpodstawn*, zaprzecz*, zdementowa*, dementuj*,
  obali*, mylą, myli się, nie jest prawdą, nie ma dowodów, wycofa*, odwołan*, uchyl*, anulowa*, upadł*, już nie
obligations: powin*, musi*, muszą, trzeba, należy, warto
signposts: "czytaj także, czytaj też, czytaj również, czytaj więcej, zobacz także, zobacz też, zobacz również, kliknij, zapisz się, reklama, fot., fot ., rys., rys ., źródło :, w tym rozdziale, w dalszej części"
credits: wszelkie prawa zastrzeżone, getty images, zdjęcie ilustracyjne
pointers: na zdjęciu, zob*, por., patrz, rys*, ryc*, tab*, wykres, rozdz*, tamże, et al*, i in*, fot*
