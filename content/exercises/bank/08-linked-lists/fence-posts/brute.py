def widest_gaps(posts, pulled):
    standing = list(posts)
    answer = []
    for number in pulled:
        standing.remove(posts[number])
        answer.append(max(standing[i + 1] - standing[i] for i in range(len(standing) - 1)))
    return answer
