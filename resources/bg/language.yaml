names: [Bulgarian, български, bul]
quotes: ["„“", "„”", "«»", "“”"]
drops_subjects: true
