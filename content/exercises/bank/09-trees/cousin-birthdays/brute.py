def cousin_pairs(family):
    generations = {}

    def visit(person, parent, generation):
        if person:
            generations.setdefault(generation, []).append((person.value, parent))
            visit(person.left, person, generation + 1)
            visit(person.right, person, generation + 1)

    visit(family, None, 0)
    answer = []
    for generation in range(len(generations)):
        people = generations[generation]
        pairs = 0
        for i in range(len(people)):
            for j in range(i):
                if people[i][0] == people[j][0] and people[i][1] is not people[j][1]:
                    pairs += 1
        answer.append(pairs)
    return answer
