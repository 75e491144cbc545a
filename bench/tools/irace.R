# Runs irace on Chocolate's parameters. tools.cpp describes the arguments and the exchange.
library(irace)
arguments <- commandArgs(trailingOnly = TRUE)

# Upstream narrows a transition's target in a separate file, which stock irace rejects.
parameters <- readParameters(
  text = gsub("(0,3)", '(0, "NumStates-2")', readLines(arguments[1]), fixed = TRUE))
controller <- function(configuration)
  buildCommandLine(configuration[parameters$names], parameters$switches)

scores <- file("stdin", "r")
elites <- irace(parameters = parameters, scenario = list(
  instances = "mission", maxExperiments = as.integer(arguments[2]), seed = as.integer(arguments[3]),
  digits = 2, quiet = TRUE, logFile = "",
  targetRunner = function(experiment, scenario) {
    cat(experiment$seed, controller(experiment$configuration), "\n")
    flush(stdout())
    list(cost = -as.numeric(readLines(scores, 1)))
  }))
cat("best", controller(elites[1, ]), "\n")
