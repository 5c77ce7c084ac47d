names: [Romanian, română, romana, ron, rum]
quotes: ["„”", "«»", "„“", "“”"]
drops_subjects: true
