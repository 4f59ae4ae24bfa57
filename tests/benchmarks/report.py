def heading(text):
    print(f"\n{text}", flush=True)


def verdict(name, figure, limit):
    outcome = "met" if figure <= limit else "NOT MET"
    shown = figure if isinstance(figure, int) else f"{figure:.2f}"
    print(f"  {name}: {shown}, against at most {limit}: {outcome}", flush=True)


def ratio(name, figures):
    """Takes this checkout's figure and, if there is another checkout, that one's."""
    if len(figures) == 2:
        print(f"  {name}: {figures[0] / figures[1]:.2f}", flush=True)
