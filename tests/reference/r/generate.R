# Writes the CSV files beside it from R's tests and irace 3.5. Run it in this folder.
library(irace)
stopifnot(packageVersion("irace") == "3.5")
set.seed(1)
words <- function(x) paste(format(x, digits = 15, trim = TRUE, drop0trailing = TRUE), collapse = " ")
save <- function(rows, file) write.csv(do.call(rbind, rows), file, quote = FALSE, row.names = FALSE)

save(lapply(1:60, function(i) {
  n <- sample(c(2:12, 30, 49, 50, 80), 1)
  digits <- sample(c(0, 4), 1)
  a <- round(rnorm(n, sample(0:2, 1), 3), digits)
  b <- round(rnorm(n, 0, 3), digits)
  test <- suppressWarnings(wilcox.test(a, b, paired = TRUE))
  data.frame(a = words(a), b = words(b), statistic = test$statistic, p = words(test$p.value))
}), "wilcoxon.csv")

save(lapply(1:40, function(i) {
  n <- sample(2:15, 1)
  k <- sample(2:8, 1)
  y <- round(matrix(rnorm(n * k, rep(runif(k, 0, 3), each = n)), n), sample(c(0, 2), 1))
  test <- friedman.test(y)
  data.frame(treatments = k, values = words(c(t(y))), statistic = words(test$statistic),
             p = words(test$p.value))
}), "friedman.csv")

save(lapply(1:60, function(i) {
  plan <- data.frame(iteration = sample(1:12, 1), budget = round(10^runif(1, 2, 4.5)),
                     elites = sample(0:9, 1), seen = sample(0:40, 1), first_test = sample(2:8, 1),
                     dimensions = sample(1:400, 1))
  iterations <- floor(irace:::computeNbIterations(plan$dimensions))
  scenario <- list(eachTest = 1, elitistNewInstances = 1, mu = 0, firstTest = plan$first_test,
                   elitist = TRUE)
  cbind(plan, iterations, least = irace:::computeMinimumBudget(scenario, iterations, iterations),
        candidates = irace:::computeNbConfigurations(plan$budget, plan$iteration, plan$first_test,
                                                     1, plan$elites, plan$seen, 1))
}), "schedule.csv")

# Races on tables of costs, most of them with elites that bring results from earlier races.
parameters <- readParameters(text = 'x "" i (1, 1000)')
save(lapply(1:120, function(i) {
  k <- sample(c(2, 3, 6, 14), 1, prob = c(1, 1, 3, 3))
  instances <- 70
  costs <- round(matrix(rnorm(instances * k, rep(runif(k, 0, sample(c(1, 4, 9), 1)), each = instances), 2),
                        instances))
  elites <- if (i %% 4 == 0) 0 else sample(min(k - 1, 4), 1)
  seen <- if (elites == 0) 0 else sample(5:14, 1)
  known <- matrix(NA, seen, elites, dimnames = list(seq_len(seen), seq_len(elites)))
  for (elite in seq_len(elites)) {
    rows <- if (elite == 1) 1:seen else sample(seen, sample(3:seen, 1))
    known[rows, elite] <- costs[rows, elite]
  }
  survivors <- sample(min(k - 1, 4), 1)
  budget <- k * sample(6:20, 1)
  patience <- sample(c(0, 2, 2), 1)
  scenario <- checkScenario(list(
    instances = seq_len(instances), maxExperiments = 1000, elitistLimit = patience, quiet = TRUE,
    logFile = "", targetRunner = function(experiment, scenario)
      list(cost = costs[experiment$id.instance, experiment$configuration$x])))
  state <- irace:::.irace
  state$instancesList <- data.frame(instance = seq_len(instances), seed = 1)
  state$next.instance <- seen + 1
  result <- suppressWarnings(irace:::race(
    maxExp = budget, minSurvival = survivors, parameters = parameters, scenario = scenario,
    elite.data = if (elites > 0) list(experiments = known),
    configurations = data.frame(.ID. = 1:k, x = 1:k), elitistNewInstances = min(elites, 1)))
  order <- as.integer(rownames(result$experiments))
  alive <- result$configurations[result$configurations$.ALIVE., ]
  data.frame(contestants = k, survivors, budget, patience, opening = words(head(order, seen + 1) - 1),
             known = words(c(which(t(cbind(!is.na(known), matrix(FALSE, seen, k - elites)))) - 1, -1)),
             costs = words(c(t(costs[seq_len(max(order)), ]))), used = result$experimentsUsed,
             best_first = words(alive$.ID. - 1))
}), "races.csv")

# One elite's sampling model through three updates and a soft restart.
parameters <- readParameters(text = 'c "" c (0, 1, 2, 3)\nr "" r (0, 20)\ni "" i (1, 10)')
elite <- data.frame(.ID. = 1, c = "2", r = 3.5, i = 9, .PARENT. = NA, .WEIGHT. = 1, row.names = "1")
model <- irace:::initialiseModel(parameters, elite, 2)
save(lapply(2:5, function(iteration) {
  model <<- if (iteration < 5) irace:::updateModel(parameters, elite, model, iteration, 6, 2, list(elitist = TRUE))
            else irace:::restartConfigurations(elite, 1, model, parameters, 2, 2)
  drawn <- irace:::sampleModel(parameters, elite, model, 5000, 2)
  data.frame(iteration, chances = words(model$c[["1"]]), spread = words(model$r[["1"]][1] / 20),
             draws = nrow(drawn), real_mean = mean(drawn$r), real_sd = sd(drawn$r),
             whole_mean = mean(drawn$i), whole_sd = sd(drawn$i))
}), "sampling.csv")
