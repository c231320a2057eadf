def most_takings(takings):
    def most(day, town):
        if day == len(takings):
            return 0
        return max(takings[day][town] + most(day + 1, town), most(day + 1, 1 - town))

    return max(most(0, 0), most(0, 1))
