names: [Polish, polski, pol]
quotes: ["„”", "«»", "“”"]
drops_subjects: true
