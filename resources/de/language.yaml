names: [German, Deutsch, deu, ger]
quotes: ["„“", "»«", "‚‘", "›‹", "“”"]
drops_subjects: false
