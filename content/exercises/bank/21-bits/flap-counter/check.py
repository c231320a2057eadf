def record_day():
    return [987_654_321_987_654_321, 10**18]
