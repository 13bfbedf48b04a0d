"""Made-up files with the headers, blanks and encodings of the book's. No row is the book's."""

import random

BOM = "utf-8-sig"


def snacks(rng):
    rows = [
        [rng.randint(150, 185), rng.randint(45, 85), rng.choice([10, 20, 30, 40])]
        for _ in range(19)
    ]
    for row in rows:
        row.append("きのこ" if rng.random() < (0.8 if row[2] == 20 else 0.3) else "たけのこ")
    return "身長,体重,年代,派閥", rows


def iris(rng):
    centres = {"setosa": 0.1, "versicolor": 0.55, "virginica": 0.75}
    rows = [
        [round(min(1, max(0, rng.gauss(centre, spread))), 4) for spread in (0.3, 0.4, 0.25, 0.08)]
        + [f"Iris-{name}"]
        for name, centre in centres.items()
        for _ in range(50)
    ]
    return "がく片長さ,がく片幅,花弁長さ,花弁幅,種類", blank(rng, rows, {0: 2, 1: 1, 2: 2, 3: 2})


def cinema(rng):
    rows = []
    for film in rng.sample(range(1000, 2000), 100):
        x = [rng.randint(0, 1000), rng.randint(0, 1500), round(rng.gauss(10_000, 1500), 3)]
        original = rng.randint(0, 1)
        sales = 6500 + 1.2 * x[0] + 0.4 * x[1] + 0.3 * x[2] + 250 * original + rng.gauss(0, 300)
        rows.append([film, *x, original, round(sales)])
    # One outlier, and two films just on its borders.
    for row, (sns2, sales) in zip(rows[30:], [(1300, 8000), (1000, 8000), (1300, 8500)]):  # noqa: B905
        row[2], row[5] = sns2, sales
    return "cinema_id,SNS1,SNS2,actor,original,sales", blank(rng, rows, {1: 1, 3: 1})


def passengers(rng):
    rows = []
    for number in range(1, 892):
        pclass, sex = rng.choice([1, 2, 3, 3]), rng.choice(["female", "male", "male"])
        survived = int(rng.random() < (1.1 if sex == "female" else 0.55) - 0.15 * pclass)
        family = rng.randint(0, 2), rng.randint(0, 2)
        fare = round(rng.uniform(20, 120) / pclass, 2)
        ticket = rng.choice([f"T {number}", 5000 + number])
        port = rng.choice("CQSSS")
        age = rng.randint(1, 80 - 10 * pclass)
        rows.append([number, survived, pclass, sex, age, *family, ticket, fare, f"Z{number}", port])
    header = "PassengerId,Survived,Pclass,Sex,Age,SibSp,Parch,Ticket,Fare,Cabin,Embarked"
    return header, blank(rng, rows, {4: 177, 9: 687, 10: 2})


def boston(rng):
    rows = []
    for crime in rng.sample(["high", "low", "very_low", "very_low"] * 25, 100):
        town = rng.gauss(0, 1)
        zn, indus, nox, rm, age, dis, tax, ptratio, b, lstat = (
            round(centre + spread * (link * town + rng.gauss(0, 1)), 3)
            for centre, spread, link in [
                *[(40, 9, -0.6), (11, 2, 1.2), (0.55, 0.06, 1.1), (6.2, 0.6, -0.5), (60, 9, 0.8)],
                *[(4, 0.8, -0.9), (400, 60, 1), (18, 1.8, 0.4), (350, 20, -0.2), (13, 3, 0.7)],
            ]
        )
        price = 21 + 4 * (rm - 6) + 4 * (rm - 6) ** 2 - 0.5 * (lstat - 13) + rng.gauss(0, 2.5)
        chas, rad = int(rng.random() < 0.1), rng.randint(1, 24)
        values = [zn, indus, chas, nox, rm, age, dis, rad, tax, ptratio, b, lstat]
        rows.append([crime, *values, round(price, 1)])
    rows[7][12] = 40.0  # far out in a feature, and not in the price
    header = "CRIME,ZN,INDUS,CHAS,NOX,RM,AGE,DIS,RAD,TAX,PTRATIO,B,LSTAT,PRICE"
    return header, blank(rng, rows, {4: 1, 8: 1})


def bikes(rng):
    rows = []
    for day in range(731):
        weather = rng.choice([7, 7, 7, 8, 8, 9])
        date = f"{2031 + day // 336}-{day // 28 % 12 + 1:02}-{day % 28 + 1:02}"
        riders = rng.randint(500, 3000) + {7: 1500, 8: 3000, 9: 0}[weather]
        rows.append([date, 0, day % 7, int(day % 7 < 5), weather, riders])
    return "dteday,holiday,weekday,workingday,weather_id,cnt", rows


def weather(rng):
    return "weather_id,weather", [[9, "雨"], [7, "曇り"], [8, "晴れ"]]


def wholesale(rng):
    rows = [
        [rng.randint(1, 2), rng.randint(1, 3)]
        + [round(rng.lognormvariate(7 + (i % 5 == j) * 2, 0.2)) for j in range(6)]
        for i in range(440)
    ]
    return "Channel,Region,Fresh,Milk,Grocery,Frozen,Detergents_Paper,Delicassen", rows


def bank(rng, size=600):
    months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
    rows = []
    for number in range(1, size + 1):
        default, housing, loan = (rng.choice(["yes", "no"]) for _ in range(3))
        duration = round(rng.uniform(20, 500) + 100 * (housing == "no") + 50 * (loan == "no"), 2)
        person = [rng.randint(20, 70), f"job{rng.randrange(12)}", rng.choice("mds")]
        money = [rng.choice("pqrs"), default, round(rng.gauss(900, 700), 2), housing, loan]
        call = [rng.choice("xyz"), rng.randint(1, 28), rng.choice(months), duration]
        signed = int(duration + 150 * (housing == "no") + rng.gauss(0, 60) > 500)
        rows.append([number, *person, *money, *call, rng.randint(1, 6), rng.randint(0, 3), signed])
    header = (
        "id,age,job,marital,education,default,amount,housing,loan,contact,day,month,duration,"
        "campaign,previous,y"
    )
    return header, blank(rng, rows, {12: size * 7044 // 27_128})


def blank(rng, rows, counts):
    """Empty so many cells of each column."""
    for column, count in counts.items():
        for row in rng.sample(rows, count):
            row[column] = ""
    return rows


FILES = {
    "KvsT.csv": (snacks, BOM),
    "iris.csv": (iris, BOM),
    "cinema.csv": (cinema, "ascii"),
    "Survived.csv": (passengers, BOM),
    "Boston.csv": (boston, "ascii"),
    "bike.tsv": (bikes, "ascii"),
    "weather.csv": (weather, "shift_jis"),
    "Wholesale.csv": (wholesale, "ascii"),
    "Bank.csv": (bank, "ascii"),  # far shorter than the book's, to be quick
}


def write_look_alikes(folder, seed=0):
    """Fill a folder with all nine files, and return it."""
    for name, (make, encoding) in FILES.items():
        header, rows = make(random.Random(seed))
        text = "\r\n".join([header, *(",".join(map(str, row)) for row in rows), ""])
        text = text.replace(",", "\t") if name.endswith(".tsv") else text
        (folder / name).write_bytes(text.encode(encoding))
    return folder
