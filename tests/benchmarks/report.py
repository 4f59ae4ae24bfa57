def heading(text):
    print(f"\n{text}", flush=True)


def verdict(name, figure, limit):
    outcome = "met" if figure <= limit else "NOT MET"
    print(f"  {name}: {figure:.2f}, against at most {limit}: {outcome}", flush=True)
