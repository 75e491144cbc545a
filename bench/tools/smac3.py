"""Runs SMAC3 on Chocolate's parameters. tools.cpp describes the arguments and the exchange."""

import re
import sys
import tempfile
from pathlib import Path

from ConfigSpace import Categorical, ConfigurationSpace, Float, InCondition, Integer
from smac import AlgorithmConfigurationFacade, Scenario

PARAMETER = re.compile(r'(\w+)\s+"(.+)"\s+([cir])\s+\((.+?)\)(?:\s*\| as.numeric\((\w+)\)\s*(>|==|%in%)(.+))?')
TARGET = re.compile(r"N\dx\d")


def read_space(path):
    """irace's parameter file as a space whose defaults are the lower bounds, and its switches."""
    space, switches, whole_values = ConfigurationSpace(), {}, {}
    for name, switch, kind, domain, parent, test, operand in PARAMETER.findall(path.read_text()):
        switches[name] = switch
        values = [int(value) for value in domain.split(",")]
        whole_values[name] = range(values[0], values[-1] + 1)
        if TARGET.fullmatch(name):
            # A bound cannot depend on another parameter, so this is a share of the other states.
            space.add(Float(name, (0, 1), default=0))
        else:
            space.add({"c": Categorical, "i": Integer, "r": Float}[kind](name, values, default=values[0]))
        if parent:
            listed = [int(value) for value in re.findall(r"\d+", operand)]
            active = [value for value in whole_values[parent] if value > listed[0]] if test == ">" else listed
            space.add(InCondition(space[name], space[parent], active))
    return space, switches


def controller(configuration, switches):
    values = dict(configuration)
    others = values["NumStates"] - 1
    for name in filter(TARGET.fullmatch, values):
        values[name] = min(int(values[name] * others), others - 1)
    return " ".join(f"{switch}{round(values[name], 2)}" for name, switch in switches.items() if name in values)


def main():
    space, switches = read_space(Path(sys.argv[1]))

    def cost(configuration, seed):
        print(seed, controller(configuration, switches), flush=True)
        return -float(input())

    with tempfile.TemporaryDirectory() as folder:
        scenario = Scenario(space, output_directory=Path(folder), deterministic=False,
                            n_trials=int(sys.argv[2]), seed=int(sys.argv[3]))
        best = AlgorithmConfigurationFacade(scenario, cost, logging_level=False).optimize()
    print("best", controller(best, switches))


main()
