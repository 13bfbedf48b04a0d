# Chapter 18's rank model in R's gbm. Prints seconds to train, seconds to predict, and the test AUC.
suppressMessages(library(gbm))
arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[1], stringsAsFactors = TRUE)
trees <- as.integer(arguments[2])
known <- table[1:24420, ]
test <- table[-(1:24420), ]
features <- setdiff(names(table), "label")
monotone <- (features %in% c("education.num", "capital.gain")) - (features == "native.country")

set.seed(0)
training <- system.time(
  model <- gbm.fit(
    known[features], known$label, distribution = "bernoulli", n.trees = trees, shrinkage = 0.05,
    bag.fraction = 0.5, interaction.depth = 7, n.minobsinnode = 100, nTrain = 16264,
    var.monotone = monotone, verbose = FALSE, keep.data = FALSE
  )
)
predicting <- system.time(chances <- predict(model, test[features], trees, type = "response"))
cat(training[["elapsed"]], predicting[["elapsed"]], gbm.roc.area(test$label, chances), "\n")
