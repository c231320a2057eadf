def fewest_vans(limit, crates):
    return (sum(crates) + limit - 1) // limit
