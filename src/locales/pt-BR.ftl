### Every word in the window, in Brazilian Portuguese. Model-translated from en.ftl, and not yet reviewed by a native speaker.

## The bar

program-name = Simon
decimal-mark = { "," }
new-game = Novo jogo
pause = Pausa
sound = Som
sound-off = Som desligado
no-sound = Sem som
options = Opções
games = Jogos
help = Ajuda
back = Voltar
count-of-total = { $count } de { $total }
practice = Treino
best = Recorde { $best }
best-in-practice = Recorde de treino: { $best }
statistics = Estatísticas
result-game-over = Fim de jogo
result-you-won = Você ganhou!
result-well-done = Muito bem!
result-in-a-row = Acertos seguidos
new-best = Novo recorde!
strobe-warning = Este jogo pisca mais de três vezes por segundo.
scroll-bar = Barra de rolagem
scroll-up = Subir
scroll-down = Descer
stepper-less = { $name }: menos
stepper-more = { $name }: mais

## The pages

status-paused = em pausa
status-start = toque em Começar
start = Começar
status-help = ajuda
status-options = opções
status-menu = escolha um jogo
status-kinds = escolha como jogar
status-statistics = estatísticas
status-error = não foi possível abrir
status-goodbye = Tchau, e obrigado por jogar!
status-over-game = { $status } (pausa)
paused-heading = Pausa
resume = Retomar
goodbye-heading = Tchau
goodbye-thanks = Obrigado por jogar
question-heading = Sair deste jogo?
question-detail = Um novo jogo toma o lugar dele.
question-in-full = { $heading } { $detail }
keep-playing = Continuar
error-heading = Não deu para abrir
help-heading = Como jogar
help-dropping = Você pode soltar uma lista de palavras, fotos ou um tabuleiro na janela.
about-version = Sobre o Simon { $version }
about-storage = Jogadores, ajustes, jogos, resultados e baralhos ficam só neste aparelho. Nada é enviado, a não ser que você compartilhe.
menu-heading = Escolha um jogo
menu-rules = Escolha um jogo pela imagem. Cada jogo tem a sua ajuda, na página de pausa.
options-heading = Opções: { $game }
options-not-used = As opções continuam como antes. Para mudá-las, aperte Jogar na página delas.
play = Jogar
speed = Velocidade
speed-value = { $speed }×
speed-is-practice = Nesta velocidade é treino, e não salva recorde.
scores-damaged = O arquivo de recordes estava danificado. Foi guardado como { $copy }
not-saved = Ainda não foi salvo. { $cause }
saved-now = Agora está tudo salvo.
not-changed = Nada foi alterado. { $cause }
status-not-saved = não salvo
close-heading = Fechar e perder o que não foi salvo?
close-stay = Ficar
close-anyway = Fechar
cause-in-file = { $file }: { $cause }
cause-full = Não há mais espaço. Apague arquivos de que não precisa.
cause-forbidden = É somente leitura ou pertence a outra pessoa.
cause-missing = Esse arquivo ou pasta não existe.
cause-file-in-the-way = Há um arquivo onde deveria haver uma pasta. Mova-o.
cause-folder = É uma pasta, não um arquivo.
cause-newer = É de uma versão mais nova do Simon. Use essa versão.
cause-no-storage = O navegador não guarda nada desta página. Permita que ela armazene dados ou salve uma cópia na página Jogadores.
cause-offline = Isso precisa de uma parte do Simon que está no site, e ele não responde. Conecte-se e tente de novo.
cause-other = O sistema diz: { $words }
player-removed = Este jogador foi removido em outra janela, então nada mais é salvo para ele.
cannot-read = Não é possível ler { $cause }

## Continuing and replaying

continue = Continuar
replay-status = reprise a { $speed }×: { $status }
replay-paused = reprise parada: { $status }
journal-is-not = { $file } não é o registro de um jogo.
journal-newer = { $file } é de uma versão mais nova do simon.
journal-too-large = { $file } passa de 64 MiB, o máximo para um registro.
journal-damaged = { $file } está danificado na linha { $line }.
journal-unknown-game = { $file } é de um jogo que esta versão não tem: { $game }.
journal-bad-action = { $file } está danificado: o jogo não tem a ação `{ $line }`.
journal-other-result = { $file } já não dá o resultado registrado.
journal-taken = Esse jogo está aberto em outra janela, ou foi terminado lá.
journal-gone = O registro desse jogo não está mais guardado.
journal-bad-setup = Esse registro está danificado: as cartas distribuídas não correspondem ao jogo.

## Settings

settings = Ajustes
status-settings = ajustes
status-keys = teclas
status-new-key = aperte a nova tecla
settings-reset = Redefinir
reset-heading = Redefinir os ajustes?
reset-detail = Todos os ajustes e as teclas deste jogador voltam ao padrão.
setting-switch = Acionador
setting-switch-scan = Um: varrer
setting-switch-step = Dois: passos
setting-scan-time = Varredura, em segundos
setting-volume = Volume
setting-mute = Mudo
setting-flash = Piscadas
setting-flash-normal = Normais
setting-flash-gentle = Suaves
setting-text = Tamanho do texto
setting-text-100 = 100%
setting-text-150 = 150%
setting-text-200 = 200%
setting-contrast = Contraste
setting-contrast-normal = Normal
setting-contrast-high = Alto
setting-time-limits = Limites de tempo
setting-repeat-delay = Espera para repetir, em ms
setting-repeat-rate = Ritmo ao repetir, em ms
setting-language = Idioma
setting-web-address = Endereço web
setting-voice = Voz
setting-voice-rate = Velocidade da voz, em %
setting-switch-click = Um clique vale como acionador
setting-ignore-repeat = Ignorar repetição, em ms
setting-hold-time = Tempo de pressão, em ms
setting-dwell = Apertar ao parar, em segundos
setting-lock = Trava infantil
setting-small-child = Para uma criança pequena
setting-games = Jogos do menu
allowed-tiles = auto, ou um ou mais de { $names }
setting-resume-count = Contar até três ao voltar
settings-switches = Acionadores
settings-hands = Mãos
settings-hearing = Som e voz
settings-seeing = Visão e leitura
settings-playing = Jogo
settings-try = Teste aqui. Toques: { $count }
allowed-off-or = 0 para desligar, ou um número de { $least } a { $most }
status-count = { $count }
setting-unknown = não existe o ajuste '{ $key }'. Os ajustes são { $names }
settings-damaged = settings.toml está danificado, e fica como está até ser consertado ou apagado: { $fault }
settings-bad-line = a linha { $line } é ignorada. { $fault }
settings-bad-lines = as linhas { $lines } são ignoradas. Na linha { $line }: { $fault }
settings-not-toml = Não é TOML válido. Uma palavra precisa de aspas, como em language = "fr".
settings-set-again = Uma linha mais abaixo ajusta a mesma coisa.
allowed-keys = uma ou mais teclas: letra, dígito ou sinal, Ctrl+ um deles, F1 a F24, Space, Enter, Esc, Pause, Left, Right, Up, Down, PageUp, PageDown, Backspace, Delete, Home, End ou Shift
new-key-advice = Aperte a nova tecla, ou Esc para manter a antiga.
key-clash = { $key } já é a tecla de “{ $does }”.
key-cannot-tab = Tab passa de um botão para outro, por isso não pode ser escolhida.
key-cannot-alone = Essa tecla não pode ser escolhida sozinha. Você pode segurar { key-control } e apertar uma letra, um dígito ou um sinal.
key-clash-with-board = { $clash } Este tabuleiro também a usa, e na sua vez ele tem prioridade.

## What a screen reader says

bar = Estado e botões
say-your-turn = Sua vez
say-out = { $text } saiu
say-match = { $text }. Par
say-from-to = De { $first } a { $last }
read-aloud = Ler em voz alta
voice-none = Não há voz. Adicione uma nos ajustes de fala deste aparelho.
voice-none-on-linux = Não há voz. Instale speech-dispatcher e espeak-ng.
voice-none-for = Não há voz para o idioma “{ $language }”. Inclua uma nos ajustes do sistema.
say-bar = Barra de { $width } na coluna { $column }
say-column = Coluna { $column }
say-rows-cleared =
    { $rows ->
        [one] Uma linha, { $text }
       *[other] { $rows } linhas, { $text }
    }
say-piece = Peça { $letter }
say-held = { $letter } na reserva
say-nothing-held = Reserva vazia
say-turned =
    { $facing ->
        [up] Para cima, coluna { $column }
        [right] Para a direita, coluna { $column }
        [down] Para baixo, coluna { $column }
       *[left] Para a esquerda, coluna { $column }
    }
say-pieces = { say-piece }. { $place }. Depois: { $next }. { $held }
say-heights = { $piece }. Alturas: { $heights }

## Players

players = Jogadores
status-players = jogadores
players-heading = Quem joga?
players-unnamed = Sem nome
players-add = Adicionar
players-compare = Comparar
players-change = { $name }: trocar de jogador
players-in-address = Este endereço é para { $name }.
players-play-as = Jogar como { $name }
players-rename-one = Renomear { $name }
players-remove-one = Remover { $name }
players-form-heading = Nome e figura
players-name = Nome
players-picture = Figura
players-colour = Cor
preset = Para quem é?
preset-anyone = Qualquer pessoa
preset-child = Criança pequena
preset-switch = Com acionador
preset-vision = Baixa visão
players-save = Salvar
players-name-taken = Esse nome já está em uso.
players-removal-heading = Remover este jogador?
players-removal-detail = Os recordes, o histórico e os jogos em aberto de { $name } serão apagados.
players-keep = Manter
players-remove = Remover
colour-purple = roxo
colour-orange = laranja
colour-pink = rosa
colour-teal = turquesa

## History

history = Histórico
status-history = histórico
status-history-of =
    { $count ->
        [one] histórico de { $count } jogo
       *[other] histórico de { $count } jogos
    }
history-heading = Histórico
history-games = { $count ->
        [one] { $count } jogo
       *[other] { $count } jogos
    }
history-more = Mais
history-empty = Cada jogo que você terminar vai aparecer aqui.
history-untimed = sem limites de tempo
history-option = { $name }: { $value }
history-chart = Gráfico de pontos por data
history-means = Cada ponto é a média de { $count } jogos.
history-count =
    { $count ->
        [one] { $count } jogo.
       *[other] { $count } jogos.
    }
history-best = { history-count } Recorde { $best }, em { $date }.
history-latest = Últimos jogos
history-result =
    { $result ->
        [won] Vitória, pontos: { $score }
       *[other] Pontos: { $score }
    }
history-time =
    { $result ->
        [won] Tempo { $score }
       *[other] Incompleto
    }
history-watch = Rever
result-change = Mover ou remover
result-heading = Quem jogou?
result-about = { $game }. Pontuação { $score }, em { $date }.
result-move = Mover para { $name }
result-removal-heading = Remover este resultado?
result-removal-detail = O jogo de { $date } é apagado do histórico e deixa de valer como recorde.
result-corrected = O histórico foi corrigido.
history-everyone = Recordes de todos

## Keys, and what they do

keys = Teclas
key-enter = Enter
key-none = Nenhuma
key-space = Espaço
key-tab = Tab
key-escape = Esc
key-pause = Pause
key-left = Esquerda
key-right = Direita
key-up = Cima
key-down = Baixo
key-page-up = PgUp
key-page-down = PgDn
key-backspace = Backspace
key-delete = Delete
key-home = Home
key-end = End
key-mouse-left = Botão esquerdo
key-mouse-right = Botão direito
key-mouse-middle = Botão do meio
key-mouse-back = Botão voltar
key-mouse-forward = Botão avançar
key-swap = Trocar as duas
new-switch-advice = Aperte o acionador: qualquer tecla ou botão do mouse. Esc mantém o antigo.
key-shift = Shift
key-control = Ctrl
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
does-tab = Próximo botão
does-enter = Apertar o botão claro
intent-help = Ajuda
intent-new-game = Novo jogo
intent-options = Opções
intent-menu = Jogos
intent-full-screen = Tela cheia
intent-components = Listar os elementos
intent-pause = Pausar ou voltar
intent-settings = Ajustes
intent-status = Ler o estado em voz alta
intent-larger = Texto maior
intent-smaller = Texto menor
intent-history = Histórico
intent-players = Jogadores
intent-continue = Voltar ao último jogo
intent-replay-pause = Pausa
intent-step-back = Recuar
intent-step-forward = Avançar
intent-slower = Mais lento
intent-faster = Mais rápido
intent-mute = Mudo
intent-quit = Sair
intent-pad-1 = Botão verde
intent-pad-2 = Botão vermelho
intent-pad-3 = Botão amarelo
intent-pad-4 = Botão azul
intent-far-red = Vermelho, no jogo 3
intent-far-yellow = Amarelo, no jogo 3
intent-far-blue = Azul, no jogo 3
intent-take-back = Desfazer um toque
intent-try-again = Repetir este tamanho
intent-left = Para a esquerda
intent-right = Para a direita
intent-down = Cair mais rápido
intent-drop = Soltar de uma vez
intent-turn-right = Girar à direita
intent-turn-left = Girar à esquerda
intent-turn-half = Dar meia-volta
intent-switch = Primeiro acionador, que aperta
intent-switch-next = Segundo acionador, que move o anel
intent-hold = Guardar a peça
intent-pause-game = Pausa

## Options that are not valid

option-unknown = não existe a opção '{ $key }'
option-not-valid = '{ $value }' não é válido: { $flag } é { $allowed }
switched-on = Sim
switched-off = Não
allowed-number = um inteiro de { $least } a { $most }
allowed-choice = um de { $names }
allowed-columns = duas colunas diferentes separadas por vírgula, cada uma pelo número a partir de 1 ou pelo título
allowed-as-logged = o valor da linha `options` de um jogo
automatic = Automático
as-written = { $text }
own-file = Seu próprio
open-file = Abrir
open-folder = Abrir pasta
file-no-dialog = Este computador não abriu um diálogo para escolher um arquivo. Você pode soltar o arquivo nesta janela.
file-no-save-dialog = Este computador não abriu uma janela para salvar um arquivo.
file-saved = Salvo como { $file }
file-not-saved = Não foi possível salvar. { $cause }
file-no-page = Falta o arquivo simon.html. Ele vem com os pacotes e a pasta web, e fica ao lado do programa.
copied = Copiado.
not-copied = Não é possível usar a área de transferência. Selecione o texto e copie você mesmo.
not-pasted = Não há texto para colar, ou a leitura foi negada. Copie algo e cole pelo teclado ou em um campo.
allowed-address = o endereço de uma página web, como https://school.example/simon/
allowed-file = um arquivo, ou um de { $names }

## Every Simon game

turn-watch = observe
turn-yours = sua vez ({ $entered }/{ $length })
colour-green = verde
colour-red = vermelho
colour-yellow = amarelo
colour-blue = azul
pad-green = Verde, círculo
pad-red = Vermelho, triângulo
pad-yellow = Amarelo, estrela
pad-blue = Azul, quadrado

## Classic

classic-title = Simon
classic-label = Clássico
classic-summary = Veja as piscadas e repita
classic-rules =
    Veja os botões piscarem em branco, um de cada vez. Depois aperte os mesmos, na mesma ordem. Quando tiver apertado tantos quantos piscaram, você vê se acertou.
    Cada rodada tem uma nova sequência, com um passo a mais. Com Adaptar, o tamanho se mantém após um erro e diminui após dois.
classic-length = Tamanho
classic-adapt = Adaptar
classic-status = Rodada { $round }: { $state }
classic-won = Certo! Você ganhou
classic-lost = Errado, perdeu
classic-next-round = Próxima
classic-try-again = De novo
classic-correct = Certo!
classic-not-quite = Quase
classic-mistake = Passo { $step }: era { $right }, e não { $pressed }
classic-step = Passo
classic-simon = Simon
classic-you = Você

## Arcade

arcade-title = Simon Arcade
arcade-label = Arcade
arcade-summary = O brinquedo de 1978, mais e mais veloz
arcade-rules =
    Aperte JOGAR e repita os sinais do Simon. Cada rodada acrescenta um. Um botão errado, ou 5 segundos em um sinal, encerra o jogo. Vale a sequência mais longa que você repetir. No nível 1, 2, 3 ou 4 você ganha com 8, 14, 20 ou 31 sinais.
    Jogo 2, Você soma: repita a sequência e acrescente um sinal seu. O próximo faz o mesmo, sem que ela seja tocada.
    Jogo 3, Sua cor: cada um aperta só a sua cor, quando for a vez dela. Um erro elimina uma cor, e a última ganha.
    Ao contrário pede cada sequência de trás para a frente. Com Só som, os sinais tocam sem acender.
arcade-game = Jogo
arcade-game-1 = Simon diz
arcade-game-2 = Você soma
arcade-game-3 = Sua cor
arcade-level = Sinais para ganhar
arcade-level-1 = 8
arcade-level-2 = 14
arcade-level-3 = 20
arcade-level-4 = 31
arcade-level-endless = Sem fim
arcade-players = Jogadores
arcade-reverse = Ao contrário
arcade-sound-only = Só som
arcade-players-need-game-2 = Só há revezamento no jogo 2, Você soma.
arcade-game-2-has-no-playback = No jogo 2 nada é tocado, nem ao contrário nem só com som.
arcade-game-3-has-no-level = O jogo 3 não tem nível: a última cor ganha.
arcade-game-switch = Jogo
arcade-skill-switch = Nível
arcade-play-last = A última
arcade-play-longest = A mais longa
arcade-needs-sound = sem som: este jogo precisa dele
arcade-no-sound = SEM SOM
arcade-add = some um sinal
arcade-add-one = SOME UM
arcade-players-turn = { $player }: { $state }
arcade-slipped = { arcade-over }; { $player } errou
arcade-won = vitória, pontos { $score }, recorde { $best }
arcade-colour-won = { $colour } ganha
arcade-all-signals = Todos os { $count } sinais
arcade-last-colour = Quem ganha é { $colour }
arcade-waiting = aperte JOGAR
arcade-ready = prepare-se ({ $seconds })
arcade-over = fim, pontos { $score }, recorde { $best }
arcade-brand = SIMON
arcade-start = JOGAR
arcade-best = Recorde
arcade-last = Último
arcade-best-short = Top
arcade-last-short = Últ.
arcade-light-on = Luz verde: há um jogo em curso
arcade-light-off = Luz vermelha: não há jogo em curso
arcade-get-ready = Atenção
arcade-watch = OBSERVE
arcade-your-turn = SUA VEZ
arcade-round = Rodada { $round }
arcade-out-of-time = O tempo acabou
arcade-wrong-pad = Era { $colour }

## Layout

layout-title = Simon diz
layout-label = Tabuleiro
layout-summary = Simon no tabuleiro que quiser
layout-rules = Veja os painéis acenderem e aperte-os na mesma ordem. Cada fase acrescenta um. Não há pressa; um erro encerra o jogo.
layout-board = Tabuleiro
layout-board-traditional = Tradicional
layout-board-keypad = Numérico
layout-board-home-keys = Fileira base
layout-waiting = aperte uma tecla
layout-status = Fase { $stage }: { $state }
layout-over = fim, fase { $stage } vencida
layout-panel = { $key }, painel
layout-start = Jogar
layout-play-again = De novo
layout-show-me = Mostrar

## Tetris

tetris-title = Tetris
tetris-label = Tetris
tetris-summary = Encha linhas com peças que caem
tetris-rules =
    Guie cada barra para encher uma linha. Uma linha cheia some e vale 100 vezes o nível. A cada dez linhas o nível sobe, e as barras caem mais rápido.
    O jogo acaba quando uma barra nova não tem espaço para entrar.
    { tetris-gestures }
tetris-tetromino-rules =
    Mova e gire cada peça para encher linhas. O contorno mostra onde ela vai cair. Você pode guardar uma peça, uma vez a cada peça que cai.
    De uma a quatro linhas de uma vez valem 100, 300, 500 ou 800 vezes o nível. Você ganha mais com um T-spin, que gira um T em um vão estreito; com quádruplas ou T-spins seguidos; e com um combo de linhas.
    A cada dez linhas o nível sobe. O jogo acaba quando as peças chegam ao topo. Um sprint são 40 linhas contra o relógio.
    { tetris-gestures }
tetris-gestures = Arraste para mover a peça, e deslize rápido para baixo para soltá-la.
tetris-pieces = Peças
tetris-pieces-bars = Barras
tetris-pieces-tetrominoes = Tetraminós
tetris-sprint = Sprint
tetris-sprint-needs-tetrominoes = Um sprint se joga com tetraminós. Escolha essas peças.
tetris-sprint-over = { $status }, em { $time }
tetris-status = pontos { $score }, linhas { $rows }
tetris-over = fim, pontos { $score }, linhas { $rows }
tetris-well = Poço
tetris-next = Depois
tetris-left = Esq.
tetris-down = Baixo
tetris-right = Dir.
tetris-drop = Soltar
tetris-score = Pontos
tetris-best = Recorde
tetris-rows = Linhas
tetris-level = Nível
tetris-reached = Linhas: { $rows }. Nível: { $level }.
tetris-switch-to = Mudar para { $pieces }
tetris-gestures-with-turn = Arraste para mover a peça, toque para girá-la, e deslize rápido para baixo para soltá-la.
tetris-turn-left = Girar à esquerda
tetris-turn-right = Girar à direita
tetris-hold = Guardar
tetris-held = Reserva
tetris-time = Tempo
tetris-rows-left = Faltam
tetris-pace = Peças/s
tetris-back-to-back = Em série
tetris-t-spin = T-spin
tetris-mini-t-spin = Mini T-spin
tetris-clear =
    { $rows ->
        [1] Simples
        [2] Dupla
        [3] Tripla
       *[4] Quádrupla
    }
tetris-combo = Combo { $steps }
tetris-longest-combo = Combo
tetris-turn-half = Meia-volta
tetris-soft-drop = Velocidade de Descer
tetris-soft-drop-5 = ×5
tetris-soft-drop-10 = ×10
tetris-soft-drop-20 = ×20
tetris-soft-drop-40 = ×40
tetris-soft-drop-100 = ×100
tetris-soft-drop-needs-tetrominoes = A velocidade de Descer é para os tetraminós.

## Memory

memory-title = Memória
memory-label = Memória
memory-summary = Vire as cartas e ache os pares
memory-rules =
    Vire duas cartas. Se formarem um par, você fica com ele e joga de novo. Se não, elas desviram e é a vez do próximo. Ganha quem tiver mais pares.
    Sozinho, limpe a mesa com o mínimo de viradas.
memory-players = Jogadores
memory-players-1 = Um
memory-players-2 = Dois
memory-players-3 = Três
memory-players-4 = Quatro
memory-players-computer = Máquina
memory-strength = Nível
memory-strength-forgetful = Esquecida
memory-strength-sharp = Atenta
memory-strength-perfect = Perfeita
memory-deck = Baralho
memory-deck-shapes = Formas
memory-deck-letters = Letras
memory-deck-numbers = Números
memory-deck-sums = Contas
memory-deck-sounds = Sons
memory-pairs = Pares
memory-captions = Legendas
memory-columns = Colunas
memory-header = Cabeçalho
memory-header-yes = Sim
memory-header-no = Não
memory-tie = Empate
memory-short-name = J{ $number }
memory-needs-sound = Este baralho só se ouve, e não há som.
memory-a-sound = um som
memory-capital = { $letter } maiúsculo
memory-dots =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
memory-missed =
    { $count ->
        [0] sem erros
        [one] um erro
       *[other] { $count } erros
    }
memory-flips =
    { $flips ->
        [0] 0 viradas
        [one] 1 virada
       *[other] { $flips } viradas
    }
memory-finished = terminado em { $flips } viradas
memory-find-pairs = ache os pares
memory-found-all = você achou todos
memory-player = Jogador { $number }
memory-turn = Vez de { $player }
memory-winner = { $player } ganha
memory-flips-name = Viradas
memory-pairs-name = Pares
memory-best-name = Recorde
memory-perfect = Uma memória perfeita faz em média { $flips } viradas.
memory-best-tries = Recorde: { $tries } tentativas
memory-card = Carta { $place }, { $showing }
memory-face-down = virada para baixo
memory-face-up = Viradas para cima
memory-matches = Pares formados
memory-matches-go = Saem
memory-matches-stay = Ficam
memory-listen = Ouvir as frentes
memory-grow = Crescer com quem joga
memory-spell = Escrever a palavra
memory-reverse = Escrever o verso
memory-homework = Dever de casa
memory-language-unknown = Este baralho não indica o idioma, por isso é lido em português. Escolha o idioma na página dele, em Cartas.
memory-also-right = Também está certo! Mas aqui cada uma tem outro par.
memory-marked-card = Carta { $place }, { $showing }, errada antes
spell-rules = Escreva a palavra que combina com a carta e confira. Maiúsculas não contam, mas acentos sim. Uma palavra errada volta depois.
spell-status = { $count } de { $pairs } escritas
spell-answer = Sua resposta
spell-check = Conferir
spell-give-up = Mostrar
spell-say-again = Repetir
spell-next = Próxima
spell-right = Certo: { $word }
spell-was = A resposta anterior era: { $word }
spell-nearly = Quase. Veja os acentos.
spell-wrong = A resposta é
spell-you-typed = Você escreveu
spell-needs-words = Só é possível escrever palavras, e um par deste baralho não tem nenhuma.
say-spelt = { $word }: { $letters }
homework = Dever de casa
homework-again =
    { $count ->
        [one] { $count } par vai voltar.
       *[other] { $count } pares vão voltar.
    }
homework-open = Seu dever: { $deck }
homework-due =
    { $count ->
        [one] { $count } palavra para praticar: { $deck }
       *[other] { $count } palavras para praticar: { $deck }
    }
homework-someone-else = Outra pessoa: escreva seu nome
homework-needs-deck = O dever precisa de um baralho salvo, como foi enviado. Abra o link que você recebeu.
homework-not-kept = O histórico desta pessoa não tem nenhum dever terminado com esse baralho.
homework-changed = Este dever foi corrigido
homework-changed-detail = Você começou antes da mudança. O novo recomeça do início.
homework-keep-old = Terminar o antigo
homework-start-new = Começar o novo
memory-cannot-listen = Sem som ou sem voz, as frentes aparecem.
memory-face-up-alone = Com as cartas viradas para cima, joga uma pessoa só.
memory-face-up-rules = Escolha uma carta e depois o par dela entre as da outra cor. O par que você errar volta no próximo jogo. O que você souber espera alguns dias.
memory-joined = { $count } de { $pairs }
memory-joined-all = terminado em { $tries } tentativas
memory-knew = Você sabia { $count } de { $pairs }
memory-look-again = Reveja estes
say-put-back = Devolvida
say-joined = Certo
say-not-joined = Não é um par
face-star = estrela
face-heart = coração
face-moon = lua
face-sun = sol
face-umbrella = guarda-chuva
face-leaf = folha
face-flower = flor
face-fish = peixe
face-bolt = raio
face-crown = coroa
face-key = chave
face-house = casa
face-tree = árvore
face-note = nota
face-boat = barco
face-apple = maçã
face-bell = sino
face-car = carro
face-cloud = nuvem
face-drop = gota
face-flag = bandeira
face-gem = joia
face-cup = xícara
face-cat = gato
face-mushroom = cogumelo
face-anchor = âncora
face-balloon = balão
face-clock = relógio
face-rocket = foguete
face-snowflake = floco

## Decks

deck-one-side = Linha { $line } ignorada: falta a frente ou o verso.
deck-too-long = Linha { $line } ignorada: um lado passa de { $most } caracteres.
deck-repeat = Linha { $line } ignorada: repete um par.
deck-doubtful-split = A linha { $line } foi lida como “{ $front }” e “{ $back }”. Se estiver errado, separe os lados com tabulações.
deck-doubtful-columns = As cartas vêm das colunas { $first } e { $second }, como “{ $front }” e “{ $back }”. Você pode mudar isso em Opções.
deck-doubtful-heading = “{ $front }” e “{ $back }” foram tomados como títulos das colunas. Você pode mudar isso em Opções.
deck-doubtful-pair = “{ $front }” e “{ $back }” foram tomados como um par, e não como títulos. Você pode mudar isso em Opções.
deck-more-skipped =
    { $count ->
        [one] Mais uma foi ignorada. --check lista todas.
       *[other] Mais { $count } foram ignoradas. --check lista todas.
    }
deck-picture-skipped =
    { $fault ->
        [heic] { $name } ignorado: imagens HEIC não podem ser lidas. Exporte como JPEG.
        [large] { $name } ignorado: passa de 100 megapixels.
        [name] { $name } ignorado: o nome não é texto simples.
       *[broken] { $name } ignorado: está danificado, ou não é uma imagem.
    }
deck-no-font = Nenhuma fonte deste computador tem { $letters }. Instale uma para essa escrita, como a Noto.
deck-too-small = { $file } tem menos de dois pares jogáveis. { $cause }
deck-all-share-a-side = Todos os pares têm um lado em comum com o primeiro.
deck-wants-pictures = São precisas duas imagens JPEG, PNG, WebP ou GIF na própria pasta.
deck-wants-rows = Cada linha precisa de frente e verso, separados por tabulação, ponto e vírgula, vírgula, ` - ` ou ` = `.
deck-no-column = Não existe a coluna { $name }. A lista tem { $count }.
deck-no-such-heading = Não existe a coluna { $name }. Os títulos são { $headings }.
deck-same-column = A frente e o verso devem ser colunas diferentes.
deck-needs-folder = { $flag } precisa de uma pasta de imagens.
deck-needs-list = { $flag } precisa de uma lista de palavras.
deck-empty = { $file } está vazio.
deck-not-text = { $file } não é uma lista de palavras legível. Salve como texto simples, .docx, .csv, .xlsx ou .ods.
deck-bad-workbook = { $file } está danificado ou não é uma planilha .xlsx ou .ods. Salve-o de novo em um desses formatos ou como texto simples.
deck-bad-document = { $file } está danificado ou não é um documento do Word. Salve-o de novo como .docx ou como texto simples.
deck-side-by-side = { $count } listas que estavam lado a lado foram lidas uma após a outra.
deck-anki-package = { $file } é um pacote do Anki. No Anki, exporte as notas como texto simples (.txt) e abra esse arquivo aqui.
deck-one-picture = { $file } é uma única imagem. Solte várias de uma vez, ou use a pasta em que estão.
deck-too-large = { $file } passa de 20 MB, o máximo para uma lista de palavras.
deck-unpacks-too-large = { $file } contém dados demais para uma lista de palavras. Copie as palavras para uma planilha separada.
deck-too-many-rows = { $file } passa de 100.000 linhas, o máximo para uma lista de palavras.
deck-too-many-pictures = { $file } passa de 100.000 imagens, o máximo para um baralho.
deck-odd-path = O caminho de { $file } não é texto simples. Renomeie a pasta.

## Span

span-title = Simon Amplitude
span-label = Amplitude
span-summary = Um teste de memória espacial
span-rules =
    Os blocos acendem, um por segundo. Depois aperte os mesmos na mesma ordem, ou na ordem inversa com Inverso. Não há limite de tempo.
    Há duas tentativas por tamanho, de 2 a 9, e o teste para quando as duas falham. A sua amplitude é o maior tamanho repetido. O total é a amplitude vezes o número de tentativas certas.
    { span-caution }
span-caution = Isto não é um diagnóstico. As normas do tabuleiro de Corsi de madeira não valem para uma tela.
span-no-diagnosis = Isto não é um diagnóstico.
span-finished-heading = Terminado
span-about = Esta é a tarefa dos blocos de Corsi, segundo Kessels e outros (2000), na tela. A amplitude é a maior sequência repetida, e o total é a amplitude vezes as tentativas certas.
span-column-score = Amplitude
span-column-total = Total
span-report = { $date }: alcance { $score }, total { $total }
span-column-length = Tamanho
span-column-trial = Tentativa
span-column-sequence = Sequência
span-column-answer = Resposta
span-column-correct = Certa
span-column-first-ms = Primeiro toque, ms
span-column-last-ms = Último toque, ms
span-backward = Inverso
span-standard = Sequências padrão
span-replaced =
    { $count ->
        [one] { $count } sequência padrão foi interrompida e trocada por uma aleatória.
       *[other] { $count } sequências padrão foram interrompidas e trocadas por aleatórias.
    }
span-not-as-planned = { $name }, mas em parte trocadas por aleatórias
span-status = tamanho { $length }, tentativa { $trial }: { $state }
span-practising = treino: { $state }
span-finished = fim, amplitude { $span }, total { $total }
span-same-order = Veja os blocos acenderem. Depois aperte na mesma ordem.
span-reverse-order = Veja os blocos acenderem. Depois aperte ao contrário, o último primeiro.
span-practice-right = É assim mesmo. Aperte JOGAR quando quiser.
span-practice-wrong = Quase. { $order }
span-block = Bloco { $number }
span-take-back = Desfazer
span-result = Amplitude { $score }, total { $total }
span-first = Ainda não há amplitude para comparar.
span-earlier = Suas amplitudes anteriores, a mais recente no fim: { $spans }
span-trials = Tentativas
span-trial-right =
    { $length } certo
    { $seconds } s
span-trial-wrong =
    { $length } errado
    { $seconds } s
span-legend = A linha grossa é o caminho pedido, e a fina é o seu. Cada uma começa no seu ponto.

## Files that cannot be used

file-not-ordinary = O que foi solto não é um arquivo comum.
file-missing = { $file } não existe.
file-as-before = { $problem } Este jogo usa a versão anterior.
file-misspelt = { $problem } Você quis dizer `{ $name }`, que já vem incluído?
file-not-built-in = { $problem } Já vêm incluídos { $names }.
file-unreadable = Não é possível ler { $file }: { $cause }
file-is-folder = { $file } é uma pasta. Indique um arquivo de tabuleiro dentro dela.
file-too-large = { $file } passa de 1 MiB, o máximo para um arquivo de tabuleiro.
file-empty = { $file } está vazio. `simon layout --print` escreve um tabuleiro para começar.
file-binary = { $file } é um arquivo binário, e não texto. Salve o tabuleiro como texto simples.
file-rich-text = { $file } é texto formatado (RTF). Salve o tabuleiro como texto simples.
file-commented-out = Em { $file }, todas as linhas `data` estão comentadas. Tire o ' ou o `rem` do começo delas.
file-no-data = { $file } não tem linhas `data` nem lista de valores. `simon layout --print` mostra como é um tabuleiro.

## Faults in a layout file

fault-place = { $file }, linha { $line }, coluna { $column }: { $fault }
fault-wrong = { $meaning } deve ser { $wanted }, mas é `{ $found }`.
fault-empty = { $meaning } deve ser { $wanted }, mas não há nada.
fault-too-few = faltam valores: os dados acabam após { $count }, e falta { $meaning }.
fault-left-over = sobram dados após o último painel ({ $spare } a mais), que são ignorados. O número de painéis é { $count }.
fault-no-width = o painel { $panel } está vazio: a borda direita ({ $end }) deve passar da esquerda ({ $start }).
fault-no-height = o painel { $panel } está vazio: a borda de baixo ({ $end }) deve passar da de cima ({ $start }).
fault-outside = o painel { $panel } fica todo fora da janela de { $width }×{ $height }.
fault-key-twice = a tecla "{ $key }" é usada duas vezes: o painel { $panel } já a tem.
advice-expression = { $fault } Expressões não são aceitas: escreva o próprio valor.
advice-name = { $fault } Nomes não são aceitos: escreva o próprio valor.
advice-comma = { $fault } Falta uma vírgula?
advice-quote = { $fault } Faltam as aspas de fechamento?
wanted-number = um número de { $least } a { $most }
wanted-whole = um inteiro de { $least } a { $most }
wanted-per-cent = uma porcentagem de { $least } a { $most }
wanted-seconds = um número de segundos de { $least } a { $most }
wanted-key = um caractere entre aspas duplas
item-width = a largura da janela
item-height = a altura da janela
item-background = a cor de fundo
item-computer-lit = o tempo que a máquina acende um painel
item-between-flashes = o tempo entre piscadas
item-between-turns = o tempo entre as vezes
item-player-lit = o tempo que o jogador acende um painel
item-voice = a voz MIDI
item-thickness = a espessura do destaque
item-wrong-colour = a cor de destaque do painel errado
item-right-colour = a cor de destaque do painel certo
item-count = o número de painéis
item-left = a borda esquerda do painel { $panel }
item-top = a borda de cima do painel { $panel }
item-right = a borda direita do painel { $panel }
item-bottom = a borda de baixo do painel { $panel }
item-resting-colour = a cor em repouso do painel { $panel }
item-lit-colour = a cor acesa do painel { $panel }
item-note = a nota MIDI do painel { $panel }
item-key = a tecla do painel { $panel }
item-red = { $colour } (vermelho)
item-green = { $colour } (verde)
item-blue = { $colour } (azul)
check-no-lit-time = a máquina acende um painel por tempo nenhum, e nenhuma sequência pode ser vista.
check-strobe = os painéis piscam { $rate } vezes por segundo. Mais de três pode causar uma convulsão.
check-hidden = o painel { $panel } fica todo escondido atrás dos seguintes.
check-alike = o painel { $panel } tem quase a mesma cor aceso e em repouso, e nunca parece acender.

## Copies

copy-save = Salvar uma cópia
copy-bring-in = Importar
copy-advice = Uma cópia contém os jogos de todos, os baralhos e a turma. Guarde-a bem, ou importe-a em outro aparelho.
copy-at-risk = Este navegador pode apagar seus baralhos e sua turma. { $last }
copy-last-saved = Sua última cópia é de { $date }.
copy-never-saved = Você ainda não salvou uma cópia.
copy-brought-in = Importado. Jogadores: { $players }. Recordes: { $bests }. Jogos terminados: { $finished }. Jogos em andamento: { $unfinished }.
copy-with-shared = { $games } Arquivos de baralhos e resultados: { $count }.
copy-nothing-new = Essa cópia não tem jogos que já não estejam aqui.
copy-too-large = Essa cópia passa de 256 MiB ou 100.000 arquivos, o máximo permitido. Nada foi alterado.
copy-not-a-copy = Isso não é uma cópia dos jogos do Simon. Escolha o arquivo zip criado por Salvar uma cópia.
copy-broken = Essa cópia está danificada ou incompleta. Obtenha-a de novo ou salve outra. Nada foi alterado.
copy-too-large-to-make = Nenhuma cópia foi salva: ela teria mais de 256 MiB ou 100.000 arquivos e não poderia ser importada. Remova jogadores ou baralhos com imagens de que não precisa mais.
copy-outside = Essa cópia indica um caminho fora da sua pasta: { $cause }. Nada foi alterado.

## The web page. Its loader takes the `page-` messages from here, so each of them is one plain line.

page-loading = Carregando o Simon…
page-no-webassembly = Este navegador não consegue rodar o Simon, que precisa de WebAssembly. Ative-o ou tente um navegador mais novo.
page-not-loaded = Não foi possível carregar o Simon. Verifique a conexão e recarregue a página.
page-no-scripts = O Simon não pode começar, porque aqui não rodam scripts. Numa prévia, abra o arquivo no navegador de um computador. Senão, ative o JavaScript, ou pergunte se a política de conteúdo do site proíbe scripts.
page-too-old = Este navegador é antigo demais para o Simon. Atualize-o, ou tente outro.
page-forbidden = A política de conteúdo deste site não deixa o Simon rodar. Avise quem cuida do site.
page-cut = Só chegou uma parte do Simon. Recarregue a página, ou baixe o arquivo de novo.
page-crashed = Algo deu errado e o Simon parou. Recarregue a página para continuar o seu jogo.
page-reload = Recarregar
address-bad-value = O endereço traz { $key }={ $value }, mas { $key } deve ser { $allowed }.
address-unknown-key = O endereço traz “{ $key }”, que não está entre { $names }.
address-twice = O endereço traz “{ $key }” duas vezes.
allowed-name = uma linha de 1 a { $most } caracteres

## The Cards page

cards = Cartas
cards-summary = Suas cartas
status-cards = cartas
status-deck = baralho { $name }
status-editing = editando o baralho
status-preview = o que foi lido
status-share = compartilhar
status-results = resultados
status-hand-in = entregar
cards-decks = Baralhos
cards-none = Digite seus pares, ou abra ou cole uma lista de palavras ou algumas fotos. Os baralhos ficam para todos neste aparelho.
cards-new = Novo baralho
cards-untitled = Novo baralho
cards-paste = Colar
cards-undo = Desfazer
cards-done = Pronto
cards-pairs =
    { $count ->
        [one] { $count } par
       *[other] { $count } pares
    }
cards-known = { $pairs }, sabidos: { $known }
cards-play-one = Jogar { $name }
cards-edit = Editar
cards-share = Compartilhar
cards-results = Resultados
cards-hand-in = Entregar
print = Imprimir
cards-save-csv = Salvar como CSV
cards-rename = Renomear
cards-duplicate = Duplicar
cards-copied = Esta é a cópia, “{ $name }”.
cards-removed = “{ $name }” foi removido. Dá para recuperar por 30 dias.
cards-removed-decks = Removidos nos últimos 30 dias, com os resultados:
cards-bring-back = Recuperar { $name }
cards-send-again = Você mudou este baralho depois de compartilhar. Compartilhe de novo e envie o novo link.
cards-name-to-share = A turma vai ver este nome, e os resultados ficam sob ele.
cards-options-are-rules = Estas são também as regras do dever, que é sempre com as cartas abertas.
cards-options-are-own = Isto vale para Jogar. O dever mantém as regras com que foi enviado.
cards-changed-here = Este baralho foi alterado aqui. Para o dever, abra o link de novo.
cards-task = Exercício
cards-match = Combinar
cards-spell = Escrever
cards-side-to-type = Lado a escrever
cards-listen-to-question = A pergunta é ouvida
cards-no-language = Não escolhido
cards-language-asked = Este lado será lido em voz alta. Em que idioma ele está?
cards-have-already = Você já tem esta lista: “{ $name }”.
cards-not-a-deck-link = É um endereço da web, mas não contém um baralho. Peça o link de novo.
cards-wants-pairs = Um baralho precisa de duas linhas com frente e verso.
cards-front = Frente
cards-back = Verso
cards-language-of = { $side }: idioma
cards-column-of = { $side }: coluna
cards-language-advice = A voz lê este lado nesse idioma.
cards-name = Nome do baralho
cards-name-empty = Digite um nome primeiro.
cards-name-taken = Já existe um baralho chamado “{ $name }”.
cards-add-file = Incluir fotos ou lista
cards-editor-advice = Digite um par; Tab e Enter avançam. Ou cole várias linhas, ou solte fotos aqui.
cards-editor-touch-advice = Digite um par, cole várias linhas ou adicione fotos.
cards-saved = { $pairs }. Tudo fica salvo. Aperte o número de uma linha para dar uma imagem a ela ou removê-la.
cards-not-saved = { $pairs }. Toque no número de uma linha para dar a ela uma imagem ou removê-la.
cards-halves = { $pairs }. Linhas com um lado só, que não são distribuídas: { $count }.
cards-photos-coming = Fotos a caminho: { $count }.
cards-row = Linha { $number }
cards-row-button = Linha { $number }: imagens, ou remover
cards-picture = Imagem
cards-no-picture = Sem imagem
cards-remove-row = Remover a linha
cards-added = Pares incluídos no fim: { $count }.
cards-line-too-long = Nada foi colado: a linha { $line } tem mais de { $most } caracteres.
cards-pasted-text = O texto colado
cards-swap = Trocar os lados
cards-title-skipped = Linha { $line } ignorada: parece um título.
cards-and-more = E mais { $count }.
cards-gone = Esse baralho foi removido.
cards-newer = { $file } é de uma versão mais nova do Simon.
cards-damaged = { $file } tem um dano na linha { $line }. Entre os lados vai uma tabulação.
cards-share-advice = O baralho inteiro vai no link, e não chega a nenhum servidor. Depois de uma mudança, envie o novo link.
cards-share-ways = O link serve para todos, também no celular. O código é para a sala de aula. Uma página salva é para computador: um iPhone ou iPad só mostra as palavras.
cards-share-page-only = Uma página salva é para quem tem computador: um iPhone ou iPad só mostra as palavras. No celular é preciso um link.
cards-code-is-dense = Este código é fino demais para ser lido do fundo da sala. É preciso chegar perto, ou usar o link.
cards-no-code = Não há código, porque o link é longo demais.
cards-no-code-for-pictures = Não há código, porque as imagens deixam o link longo demais.
cards-cannot-run = O jogo não funciona nesta prévia. Abra este arquivo no navegador de um computador, ou peça o link ao professor. Estas são as palavras para aprender.
cards-link = Link
cards-the-link = O baralho do link
cards-copy-link = Copiar o link
cards-code = Código QR do link
cards-large-code = Código grande
cards-save-page = Salvar como página
cards-link-is-local = Esse endereço é um arquivo deste computador, então um link não serviria em outro. Dê o endereço de um site, ou salve como página.
cards-link-is-long = O link é longo, e um programa de e-mail pode cortá-lo. Coloque-o na página da sua turma, ou divida o baralho.
cards-too-large-for-link = O baralho é grande demais para um link. Salve como página.
cards-too-large-to-send = Com as imagens, o baralho passa de 20 MB, o máximo que se pode enviar. Divida-o em dois.
cards-link-cut = Este link foi cortado, talvez por um programa de e-mail. Copie-o inteiro ou peça de novo.
cards-link-damaged = Este link está danificado. Peça de novo.
cards-address-advice = Onde fica a página do Simon no site da sua escola? Os links levarão para lá. Sem site, salve como página.
cards-bad-address = Isso não é { $allowed }
cards-your-name = Qual é o seu nome?
cards-pupil-advice = Você recebeu “{ $deck }”. Seu nome fica neste aparelho até você entregar um resultado.
cards-hand-in-advice = Envie esta linha para quem passou o dever.
cards-line = Sua linha
cards-copy-line = Copiar
cards-send = Enviar
cards-outcome = { $count } de { $pairs }, em { $time }, em { $date }
cards-outcome-matched = { $count } de { $pairs } combinadas de primeira, em { $time }, em { $date }
cards-outcome-spelt = { $count } de { $pairs } escritas de primeira, em { $time }, em { $date }
cards-paste-here = Cole as linhas
cards-no-results = Ninguém entregou nada ainda. Cole as linhas da turma, de qualquer baralho, com o e-mail ou a conversa.
cards-lines-taken = Novos resultados: { $count }. Descartados: { $refused }.
cards-no-lines = O texto não tem nenhuma linha entregue. Ela começa com simon2/.
cards-line-damaged = Descartada por estar danificada: { $line }
cards-line-newer = Descartada por ser de uma versão mais nova: { $line }
cards-hardest = Os mais errados
cards-missed-by = errado por { $count } de { $pupils }
cards-missed-by-some = errada por { $count }
cards-results-note = Um resultado conta os pares certos de primeira no último dever. É para praticar, não para dar nota: uma linha pode ser falsificada.
class = Turma
class-first = Primeira turma
class-new = Nova turma
class-name = Nome da turma
class-add-pupil = Adicionar nome
class-pupil-name = Nome
class-add-advice = Escreva o nome como a pessoa vai escrever, ou cole uma lista com um nome por linha.
class-bad-names = Dá para adicionar até { $count } nomes de uma vez, com até { $most } caracteres cada.
class-pupil-removed = { $name } saiu da turma. Adicione o nome de novo para recuperar os resultados.
class-cell = { $name }, { $deck }: { $score }
class-nothing = nada entregue
class-nothing-yet = Ainda não entregou nada.
class-deck-button = { $deck }: palavras mais erradas
class-deck-not-here = Linhas para “{ $deck }”, que não está entre os baralhos daqui: { $count }. Elas aparecem quando ele estiver.
class-save = Salvar para Excel
class-missed-words = Palavras erradas
class-none-missed = Nenhuma palavra foi errada nos baralhos marcados.
class-revise = Revisar
class-revise-advice = Revisar cria um baralho com até 20 destas palavras.
class-revision = Revisão
class-try = Tentativa { $number }: { $outcome }
class-part-of-deck = Um jogo em uma versão anterior do Simon, talvez só com parte do baralho.
class-other-revision = O baralho mudou depois desta tentativa.
class-words-gone = Palavras erradas que não estão mais no baralho: { $count }.
class-merge = Juntar
class-merge-advice = Se { $name } tem outra linha, de outro aparelho ou com outro nome, escolha-a aqui.
class-separate = Separar
column-pupils = Estudantes
column-games = Jogos
column-date = Data
column-seconds = Segundos
column-missed = Errados
column-words = Palavras

## The report

history-save = Salvar a tabela
history-for-all = { $does }: todos
report-title = Simon: jogos terminados
report-made = Feito em { $date }.
report-dates = De { $first } a { $last }. { $games }
report-latest = { $games } Último resultado: { $score }.
report-caution = Isto não é um diagnóstico. Os resultados dependem do aparelho, do modo de acesso e dos ajustes, e não há normas para eles.
report-legend = Cada gráfico tem os últimos 200 jogos; um ponto vazado é treino. Na Memória a sós e no sprint, menos é melhor. As tentativas são dos cinco últimos testes.
report-usual-settings = Ajustes de sempre.
report-yes = sim
report-no = não
report-input =
    { $input ->
        [pointer] Com mouse ou dedo.
        [keys] Com teclado.
        [switch] Com acionador.
        [dwell] Parando o ponteiro.
        [reader] Com leitor de tela.
       *[other] O modo de acesso não foi anotado.
    }

## The child lock

lock = Travar
unlock = Destravar
lock-heading = Bloquear este jogo?
lock-detail = Só este jogo poderá ser jogado, mesmo após reiniciar. Para destravar, aperte Pausa, Destravar e depois os seis dígitos indicados.
status-locked = travado
unlock-heading = Para adultos
unlock-advice = Aperte { $digits } e depois Destravar.
unlock-digit =
    { $digit ->
        [0] zero
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
       *[9] nove
    }

## Letters on the screen

letters-done = Pronto
letters-space = Espaço
letters-erase = Apagar
letters-capital = Maiúscula
letters-more = Mais letras
