#include <stdio.h>

struct Record {
    int played;
    int points;
    int difference;
};

void add_match(struct Record *record, int scored, int conceded)
{
    record->played++;
    record->difference = scored - conceded;
    if (scored > conceded) {
        record->points += 3;
    } else if (scored == conceded) {
        record->points += 1;
    }
}

int main(void)
{
    struct Record record = {0};
    int scored, conceded;
    while (scanf("%d %d", &scored, &conceded) == 2) {
        add_match(&record, scored, conceded);
    }
    printf("Played: %d\nPoints: %d\n", record.played, record.points);
    printf("Goal difference: %d\n", record.difference);
    return 0;
}
