"""A learner's first sitting, from an empty data folder through a crash."""

from playwright.sync_api import expect

C_PROGRAM = '#include <stdio.h>\nint main(void) { printf("from C %d\\n", 6 * 7); }\n'
CPP_PROGRAM = '#include <iostream>\nint main() { std::cout << "from C++\\n"; }\n'


def add_program(window, number, language, program):
    window.button("Add code").click()
    cell = window.cell(number)
    cell.choose("Cell type", language)
    expect(cell.button(f"Cell type: {language}")).to_be_visible()
    cell.write(program)
    return cell


def test_work_of_every_kind_survives_a_killed_server(llama, patient_hone, window):
    window.open_home(patient_hone).button("New Python session").click()

    for number, line in enumerate(["price = 21", "price * 2", 'print("Hi", input("Name: "))'], 1):
        expect(window.cell(number).editor).to_be_focused()
        window.keyboard.type(line)
        window.keyboard.press("Shift+Enter" if number < 3 else "ControlOrMeta+Enter")
    expect(window.cell(2).output).to_have_text("42")
    expect(window.cell(3).input).to_be_focused()
    window.keyboard.type("Ada\n")
    expect(window.cell(3).status).to_contain_text("Finished")

    add_program(window, 4, "C", C_PROGRAM).run()
    add_program(window, 5, "C++", CPP_PROGRAM).run()

    loop = add_program(window, 6, "Python", 'print("looping")\nwhile True:\n    pass\n')
    loop.start()
    expect(loop.output).to_contain_text("looping")
    loop.button("Stop").click()
    expect(loop.status).to_contain_text("Stopped")

    llama.reply("What would make ", "the condition false?")
    window.tutor.ask("Why does it never end?")
    expect(window.tutor.reply).to_contain_text("Hint")
    assert "while True" in llama.prompt()

    window.wait_until_saved()
    window.tolerate("net::ERR_")
    patient_hone.kill()
    patient_hone.start()
    window.page.reload()

    outputs = {2: "42", 3: "Name: Ada Hi Ada", 4: "from C 42", 5: "from C++", 6: "looping"}
    expect(window.cell(1).editor).to_have_text("price = 21")
    for number, output in outputs.items():
        expect(window.cell(number).output).to_contain_text(output)
    expect(window.tutor.log).to_contain_text("Why does it never end?")
    expect(window.tutor.reply).to_contain_text("What would make the condition false?")
