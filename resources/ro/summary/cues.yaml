comma_marks_aside: true

negations: nu, n-, niciodată, nici, niciun*, nicio, nimeni, nimic, fără, doar, numai
conditions: dacă, în cazul în care, cu condiția, până, atâta timp, atât timp, în caz, odată ce, altfel, cu excepția, decât
explanations: deoarece, pentru că, fiindcă, întrucât, căci, deși, cu toate că, chiar dacă, în timp ce, astfel încât, în condițiile în care
times: după ce, înainte, când
purposes: pentru a, ca să
means: folosi, utiliza, face, trebui, avea, fi
examples: inclusiv, printre care, cum ar fi, de exemplu, precum
additions: și, iar
correlates: atât, așa, astfel, prea, tocmai, aceea, atunci, abia
contrasts: dar, însă, totuși, de fapt, în realitate, dimpotrivă, cu toate acestea, din păcate
connectives: >-
  iar, dar, însă, totuși, cu toate acestea, în plus, de asemenea, totodată, mai mult, prin urmare, așadar, deci, astfel, de aceea,
  între timp, de fapt, în schimb, pe de altă parte, de exemplu, de pildă, dimpotrivă, de altfel, apoi, în același timp
sequels: altfel, în caz contrar, cel din urmă, același, aceeași, ambele, ambii, atunci, acolo, nici, la rândul, da
demonstratives: același, aceeași, acest, acesta, această, aceasta, acești, aceștia, aceste, acestea, acestui*, acestei*, acestor*, acel, acela, acea, asta, ăsta, asemenea, respectiv*
sources: spun*, spus*, zis*, zice, declar*, afirm*, susțin*, potrivit, conform, adăug*, explic*, preciz*, anunț*, întreb*, răspuns*, scri*, crede, cred, consider*, avertiz*, transmi*, relat*, inform*, estim*, arată, pare
denials: >-
  respin*, contrazi*, contest*, fals*, neadevăr*, greșit*, mit, nefondat*, înșelăto*, negat, neagă, dezminț*, infirm*,
  nu este adevărat, nu e adevărat, nu există dovezi, respins*, retras*, retract*, anulat*, abrogat*, revocat*, abandonat*,
  nu mai
obligations: trebui*, e nevoie, este nevoie, este necesar
signposts: "citește și, citiți și, citește mai mult, vezi și, vedeți și, click aici, abonează*, urmărește*, publicitate, foto :, sursa :, în această secțiune, în cele ce urmează"
credits: toate drepturile rezervate, getty images, sursa foto
pointers: în imagine, vezi, v., cf*, fig*, tabel*, secțiunea, anexa, ibid*, et al*, foto
