names: [Greek, ελληνικά, ell, gre]
quotes: ["«»", "“”", "‘’"]
drops_subjects: true
question_mark: ";"
