def retry(tries):
    def decorator(function):
        def wrapper(*args, **kwargs):
            for attempt in range(1, tries + 1):
                try:
                    return function(*args, **kwargs)
                except ConnectionError:
                    if attempt == tries:
                        raise

        return wrapper

    return decorator


# Leave everything below as it is. Hone uses it to try out your code.
def send_all(tries, signal, messages):
    made = 0

    @retry(tries)
    def send(number, to="nobody"):
        nonlocal made
        luck = signal[made : made + 1]
        made += 1
        if luck == "x":
            raise ConnectionError(f"no signal on try {made}")
        if luck == "!":
            raise ValueError(f"refused on try {made}")
        return f"sent {number} to {to} on try {made}"

    results = []
    for number in range(1, messages + 1):
        try:
            results.append(str(send(number, to="base")))
        except (ConnectionError, ValueError) as error:
            results.append(str(error))
    return results
