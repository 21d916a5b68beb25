"""A second window, worked by the robot: python -m tools.conquest_guest ADDRESS CODE PICTURE

It joins through the Join window, says hello, plays to the end, and prints the state of the game.
"""

import sys

from tools.conquest_robot import Robot, play_plainly
from tools.rigs.conquest_network import state_of


def main(address: str, code: str, picture: str) -> None:
    robot = Robot()
    robot.stop_drawing()
    robot.click("Join")
    for field, text in (("Address", address), ("Code", code.lower()), ("Your name", "Zoë")):
        robot.type(field, text)
    robot.key("enter")
    robot.wait_for(lambda: robot.table.remote.known.mine)
    robot.type("Chat", "[b]Hello[/b]")
    robot.key("enter")
    play_plainly(robot)
    robot.screenshot().save(picture)
    print(state_of(robot.table.game))
    robot.shell.shut_down()


if __name__ == "__main__":
    main(*sys.argv[1:])
