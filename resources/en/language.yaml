names: [English, eng]
quotes: ["“”", "‘’"]
drops_subjects: false
