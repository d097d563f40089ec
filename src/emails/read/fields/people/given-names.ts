import { wordSet } from '../../html/word-set.js';
import { fold } from '../common/words.js';

/** Common given names, without accents. A name that is not here still counts where its context is clear. */
const GIVEN_NAMES = wordSet(`
  aapo aarav aaron aarti abby abdel abdellah abdelrahman abdul abdullah abdullahi abel abhay abhishek
  abigail abiola abraham achim ada adam adebayo adel adela adele aditi aditya adnan adolf adolfo adrian
  adriana adriano adrien adrienne afonso agata agathe agnes agneta agnieszka agus agustin ahmad ahmed ahmet
  ahsan aida aidan aiden aileen aimee aino aisha ajay ajit akash akin akira akshay alain alan alana alastair
  alba albert alberto albin aldo aldona alec alejandra alejandro alejo aleksandar aleksander aleksandra
  alena ales alessandra alessandro alessia alessio alex alexa alexander alexandr alexandra alexandre
  alexandru alexey alexis alfie alfonso alfred alfredo ali alice alicia alicja alida alina aline alisa
  alisha alison alistair alix aljoscha allan allen allie allison alma almut alois alojz alona althea alvaro
  alvin alyssa amal aman amanda amar amaya amber ameer amel amelia amelie amin amina amir amira amit amrita
  amy ana anabel anabela anais anand ananya anastasia anastasios anca anders anderson andras andre andrea
  andreas andreea andrei andrej andres andrew andrey andrius andrzej andy aneta anett anette angel angela
  angeles angelica angelika angeliki angelina angelique angelo angie angus anh anika aniko anil anish anita
  anja anjali anjum anke ankit ankur ann anna annabel annabelle annalisa anne anneke anneli annelies
  annemarie annett annette annick annie annika annmarie anouk ansgar anthony antje antoine anton antonella
  antonia antonin antonio antti anu anuj anup anuradha anwar aparna april archana archie ari ariane arianna
  arie ariel arif arjan arjun arlene armand armando armin arnab arnaud arnd arne arno arnold arpad arthur
  artur arturo arun arvind asger asha ashish ashlee ashleigh ashley ashok asif asli asma assunta astrid
  athanasios athena attila audra audrey augusto aurelie aurelien aurelio aurore austin ava avi avinash axel
  aylin ayman ayse aziz babak balazs baptiste barb barbara barbora barrie barry bart bartlomiej bartosz bas
  basil bastian beata beate beatrice beatriz becca becky bela belen belinda ben benedetta benedict benedikt
  bengt benito benjamin benny benoit berit bernadett bernadette bernard bernardo bernd bernhard bernice bert
  berthold bertrand beryl beth bethany betsy bettina betty beverly bharat bhavna bianca bilal biljana bill
  billy birgit birgitta birte bjorn blair blake blanca blanka bob bobby bodo bogdan bogumil bojan bonnie
  boris bozena brad bradley bram brandon brandy branislav branko breanna brenda brendan brent brett brian
  brianna bridget brigid brigitte britt britta brittany brittney brody bronwyn brooke bruce bruno bryan
  bryce bryony budi burak burcu burkhard byron caio caitlin caitlyn caleb callum calvin cameron camila
  camilla camille candace candice cara cari carina carl carla carlo carlos carly carmela carmelo carmen
  carmine carol carola carole carolin carolina caroline carolyn carrie carsten casey caspar cassandra cassie
  catalin catalina catarina caterina cathal catharina catherine cathleen cathrin cathy catia catrin cecile
  cecilia cedric celeste celia celine celso cem cengiz cesar cesare chad chandra chanel chantal charlene
  charles charlie charlotta charlotte chelsea cherie cheryl chetan chiara chidi chinedu chloe chris christa
  christel christelle christiaan christian christiane christie christin christina christine christoffer
  christoph christophe christopher christos christy chuck cian ciara ciaran cindy cinzia ciprian ciro claire
  clara clare clarissa claude claudia claudine claudio claudiu claus clay clayton clemens clement clementine
  cleo cliff clifford clint clive cody cole colette colin colleen colm concetta connie connor conor conrad
  constance consuelo coralie cordula corentin corey corina corinna corinne cormac cornelia cornelis cory
  cosimo cosmin courtney craig cristian cristiano cristina cristobal crystal csaba curt curtis cynthia cyril
  daan dafydd dagmar dagmara daisy dale dalia dalibor damian damien damir damon dan dana danica daniel
  daniela daniele daniella danielle danijel danilo danny danuta daphne darcy daria darin dario darius
  dariusz darko darlene darrell darren darryl daryl dave david davide davor dawid dawn dean deanna deb
  debbie debora deborah debra declan deepa deepak deirdre dejan delia delphine denes denis denise deniz
  dennis denny derek derrick desiree desmond detlef devin devon dewi dharmesh diana diane dianne diarmuid
  didier diego dieter dietmar dilek dilip dimitar dimitra dimitri dimitrios dimitris dina dinesh dino diogo
  dion dionne dipak dirk divya dmitry dolly dolores domenico domingo dominic dominik dominika dominique don
  donal donald donatella donna dora doreen dorian dorin dorina doris dorota dorothea dorothy dorte dorthe
  doug douglas dragan drazen drew dries duane dulce duncan dunja dusan dustin dwayne dwight dylan eamon earl
  eberhard ebru eckhard ed eda eddie edgar edita edith edmund edna edoardo edouard edson eduard eduardo
  edward edwin edyta eero efrain egon eija eileen einar ekaterina elaine elana eleanor elena eleni eleonora
  eli elia eliana eliane elias elie elif elin elina eline elinor elisa elisabeth elisabetta elise eliska
  eliza elizabeth elke ella ellen ellie elliot ellis elly elmar elodie eloise elsa elvira elzbieta emanuel
  emanuele emeka emese emil emilia emiliano emilie emilio emily emine emma emmanuel emmanuelle emre enes
  engin enrica enrico enrique enzo eoin erdal erhard eric erica erich erik erika erin erkan ernest ernesto
  ernie ernst erwin esa esben esme esperanza esra esteban estelle ester esther eszter ethan etienne ettore
  eugen eugene eugenia eugenio eunice eva evan evangelos eve evelien evelin eveline evelyn evelyne everton
  ewa ewelina fabian fabiana fabien fabienne fabio fabiola fabrice fabrizio fadi fahad faisal falk fanny
  farah farhan farid fatih fatima fatma faye federica federico felicia felicity felipe felix femke fenna
  ferdinand ferdinando ferenc fergus ferhat fernanda fernando filip filipe filippo finn fiona fiorella
  flavia flavio flemming fleur florence florent florian florin floris fran franca frances francesca
  francesco francine francis francisca francisco franck franco francois francoise frank frans frantisek
  franz franziska frauke fred freddie freddy frederic frederick frederik frederique fredrik freya frida
  frieda friederike friedrich fritjof fritz fulvio gabi gabor gabriel gabriela gabriele gabriella gabrielle
  gaby gael gaelle gaetan gaetano gaia gail ganesh gareth garrett garry gary gaurav gautam gavin gayle geert
  geeta gemma genaro gene genevieve gennaro geoff geoffrey geoffroy georg george georges georgi georgia
  georgina georgios gerald geraldine gerard gerardo gerben gerd gerda gergely gerhard gerlinde gernot gerrit
  gerry gert gertrud gesa ghislaine giacomo gian giancarlo gianfranco gianluca gianna gianni gijs gijsbert
  gil gilbert gilles gillian gina gino giordano giorgia giorgio giovanna giovanni girish gisela giselle
  gitte giulia giuliana giuliano giulio giuseppe giuseppina gladys glen glenda glenn gloria glyn gokhan
  goncalo gonzalo gopal goran gordon graca grace graciela graeme graham grant grazia graziella grazyna greg
  gregor gregory greta gretchen grit grzegorz guadalupe gudrun guenter guido guilherme guillaume guillermo
  gunilla gunnar gunter gunther gustav gustavo guy gwen gwenaelle gyorgy gyula hadi hailey hakan halil
  halina hamid hamish hamza hana hanane hani hanna hannah hanne hannelore hannes hannu hans harald harish
  harold harpreet harri harriet harrison harry harsh hartmut harvey hasan hassan hatice hauke hayden hayley
  hazel heath heather hector hedwig heidi heike heikki heiko heiner heinrich heinz heleen helen helena
  helene helga helge helio hella helle helmut hemant hendrik henk henning henri henriette henrik henrique
  henry henryk herbert herman hermann herve herwig hilary hilde hildegard hiroko hiroshi hitesh hoang holger
  holly horst hossein howard hubert hugh hugo huseyin hussein iain ian ibrahim ibrahima ida idris ieva
  ignacio ignazio igor iker ilan ilaria ilia ilias ilka ilona ilse ilya iman imke imogen imran imre ina
  inaki indra ineke ines inga inge ingeborg inger ingmar ingo ingrid inma inna ioan ioana ioannis iolanda
  ion irena irene irfan irina iris irma isa isaac isabel isabela isabell isabella isabelle isak isidro isla
  ismail istvan itziar iulia iulian iva ivan ivana ivano ivar iveta ivica ivo ivonne iwona izabela izabella
  jaakko jaana jaap jacek jacinta jack jackie jackson jacob jacopo jacqueline jacques jacqui jade jagdish
  jaime jaimie jair jake jakob jakub jamal james jamie jamila jan jana jane janelle janet janett janette
  jani janice janina janine janis janna janne jannik jannis janos janusz jaqueline jared jari jarkko jarmila
  jaromir jaroslav jaroslava jaroslaw jarrod jasmin jasmina jasmine jason jasper jatin jaume javed javier
  jay jayesh jayne jayson jean jeanette jeanine jeanne jeannette jeannie jeff jefferson jeffrey jelena jelle
  jen jenifer jenna jennie jennifer jenny jens jeppe jeremie jeremy jeroen jerome jerrod jerry jerzy jesper
  jess jesse jessica jessie jesus jette jill jillian jim jimmy jindrich jiri jitka jo joachim joakim joan
  joana joann joanna joanne joao joaquim joaquin jocelyn jocelyne jochen jodi jodie jody joe joel joelle
  joerg joey johan johann johanna johanne johannes john johnny jolanda jolanta jolene jon jonas jonathan
  jonna jonny joost jordan jordana jordi jorg jorge jorgen joris jorn jose josee josef josefa josep joseph
  josephine josh joshua josiane josie josip jouni jovan joyce jozef jozsef juan juana juanita judit judith
  judy juergen juha juho jukka jules julia julian juliana juliane julianna julianne julie julien juliet
  juliette julio julius juna junaid juraj jurgen jussi justin justina justine justyna jutta kaan kai kaisa
  kaja kalle kamal kamil kamila kamran kara karan karel karen kari karim karin karina karine karl karla
  karlheinz karol karolina karoline karoly karsten karthik kasia kasper katalin katarina katarzyna kate
  katerina katharina katharine katherine kathie kathleen kathrin kathryn kathy kati katia katie katja katri
  katrien katrin katrina katy kavita kay kaye kayla kazimierz kees keira keith kelli kellie kelly kelsey
  kelvin kemal ken kendall kendra kenji kenneth kenny kent kerri kerry kerstin kevin khaled khalid khalil
  kieran kim kimberley kimberly kimmo kinga kiran kirill kirk kirsi kirsten kirsty kishore kjell klaas klara
  klaudia klaus knut koen konrad konstantin konstantinos konstanze kornelia kostas kris krishna krista
  kristen kristi kristian kristie kristin kristina kristine kristof kristoffer kristy kristyna krisztina
  krzysztof kumar kunal kurt kwame kyle kylie kyra lacey lachlan ladislav laetitia laia laila lakshmi
  lambert lana lance lara larissa larry lars laszlo laura laure laurel lauren laurence laurens laurent lauri
  laurie lavinia lawrence lea leah leandro leanne lee leela leena leif leigh leila lena lenka lennart lenny
  leo leon leona leonard leonardo leonie leonor leopold leroy lesley leslie leszek leticia levente levi
  lewis lex leyla lia liam liane libby libor licia lidia liesbeth lieselotte liisa lilian liliana liliane
  lilli lillian lilly lily lina linda lindsay lindsey linnea linus lionel lisa lisbeth lise liselotte livia
  liviu liz lizzie lloyd logan loic lois loredana lorena lorenz lorenzo loretta lori lorna lorraine lothar
  lotta lotte lou louie louis louisa louise lourdes lubomir lubos luc luca lucas lucia lucian luciana
  luciano lucie lucien lucile lucinda lucy ludek ludger ludmila ludovic ludwig luigi luis luisa luise luiz
  luiza luka lukas lukasz luke lutz lydia lyle lyn lynda lyndsey lynette lynn lynne lynsey maaike maarten
  mabel maciej madalena madeleine madeline madhu madison mads mae maeve magali magda magdalena maggie magnus
  maha mahdi mahesh mahmoud maik maike maite maj maja majid maksim malcolm malene malgorzata malik malin
  mallory malou malte mandy manel manfred manish manisha manoj manolis manon mansoor manuel manuela mara
  marc marcel marcela marcelle marcello marcelo marci marcia marcie marcin marcio marco marcos marcus marcy
  mareike marek maren margaret margarita margaux margherita margit margot margriet marguerite mari maria
  mariam marian mariana marianela marianna marianne mariano maribel marie marieke marielle marietta marija
  marijke marika marilena marilyn marin marina mario marion marisa marisol marissa marit marita marius
  mariusz marjan marjolein marjorie marjut mark marketa markku marko markus marla marleen marlene marlies
  marloes marsha marshall marta marten martha marti martijn martin martina martine martyn martyna marvin
  marwan mary maryam maryann marzena mason massimiliano massimo matej mateo mateusz mathew mathias mathieu
  mathijs mathilde mathis matias matilda matilde mats matt matteo matthew matthias matthieu matthijs matti
  mattia mattias maud maura maureen maurice mauricio maurizio mauro max maxim maxime maximilian maxine maya
  mayank meena meg megan megha meghan meghana mehdi mehmet mehul meike melania melanie melinda melissa
  melody melvin menno mercedes meredith merel merete merle merve meryem metin mette mia micha michael
  michaela michail michal micheal michel michela michele michelle michiel mick mickael mieke miguel mihaela
  mihai miia mika mikael mike mikhail mikkel mikko miklos milada milan milena miles milica millie milos mina
  minh minna mira miranda mireille mirela mirella miriam mirjam mirjana mirko miroslav miroslava mitch
  mitchell mladen mohamed mohammad mohammed mohsen moira molly mona monica monika monique montse montserrat
  morgan moritz morten mostafa muhammad mukesh murali murat muriel murray mustafa myra myriam nabil nadeem
  nadege nadezda nadia nadine nadja nancy naomi naresh nasser natacha natalia natalie natasa natascha
  natasha nate nathalie nathan nathanael nathaniel naveed naveen nazim neal ned neeraj neha neil nele nell
  nelson nenad nessa nevena ngoc nia niall niamh nic niccolo nicholas nichole nick nicki nickolas nicky nico
  nicola nicolas nicole nicoletta nicolette nidhi niels nienke nieves nigel nik nikhil nikita nikki niklas
  niklaus niko nikola nikolai nikolaj nikolaos nikolas nikolaus nikolay nikos nilesh nils nina nino nisha
  nitin noa noah noel noelia noelle noemi noemie nolan nora norbert norma norman nour nuala nuno nuria
  octavio odile oksana olaf olav oldrich ole oleg olena olga oliver olivia olivier olli omar ondrej onur
  oriol orla orlando orsolya osama oscar oskar osman oswald otto ove ovidiu owen ozan ozgur ozlem pablo
  paddy paige paivi palle paloma pam pamela panagiotis pankaj paola paolina paolo paraskevi parth pascal
  pascale pasi pasquale pat patrice patricia patrick patrik patrizia patryk patti patty paul paula paulette
  paulien paulina pauline paulo pavel pavla pavol pawel payal pearl peder pedro peggy pekka penelope penny
  pepe per pernilla pernille perry petar pete peter petr petra petri petros phil philip philipp philippa
  philippe phillip phoebe phyllis pia pier piera piergiorgio piero pierre piet pieter pietro piia pilar
  pinar piotr pirjo polly pooja poonam pradeep praful prakash pramod pranav prashant pratik praveen preeti
  preston priscilla priya priyanka przemyslaw quentin rachael rachel rachid radek radim radoslaw radovan
  radu rafael rafaela rafal raffaele raffaella ragnar rahul raimund rainer raj raja rajeev rajendra rajesh
  rajiv rakesh ralf ralph raluca ramesh rami ramon ramona randall randi randy rania raphael raquel rashid
  rasmus raul ravi ray raymond raymund razvan rebeca rebecca rebekah rebekka regina regine reid reijo reiner
  reinhard reinhold reinout remco remi renan renata renate renato renaud rene renee reto rex reza rhiannon
  rhonda rhys ria rian ricardo riccardo richard richie rick rickard ricky rico riikka rik rikke rina rishi
  rita ritu rob robbert robbie robby robert roberta roberto robin robyn rocco rocio rod rodger rodney
  rodolfo rodrigo roel roelof roger rogerio rogier rohan rohit roland rolf romain roman romana romina romy
  ron ronald ronan ronnie ronny rory rosa rosalie rosalind rosana rosanna rosario rose rosemarie rosemary
  rosie ross roswitha rowan roxana roxane roxanne roy ruben ruby rudi rudiger rudolf rudy ruediger rui rune
  rupert ruslan russ russell ruta ruth ruud ryan saad sabah sabina sabine sabrina sacha sachin sadie saeed
  sagar sakari salim sally salma salman salome salvador salvatore sam samantha sameer sameh sami samia samir
  samira samuel sana sandeep sander sandi sandor sandra sandrine sandro sandy sanja sanjay sanjeev sanna
  sanne santiago santosh sara sarah sari sasa sascha sasha saskia satish satu saul saurabh scot scott seamus
  sean sebastiaan sebastian sebastiano sebastien seda selim selin selina selma sepp seppo serdar serena
  serge sergei sergey sergio serhat serkan seth severine shahid shana shane shanna shannon shari sharon
  shaun shauna shawn shawna sheila shelby sheldon shelley shelly sheri sherri sherry sheryl shilpa shirley
  shiv shruti shweta sian sibel sibylle sid siddharth siegfried signe sigrid silje silke silvana silvano
  silvia silvio simeon simon simona simone sinan sinead sini siobhan siti sjoerd slavko slawomir sneha
  soeren sofia sofie solange soledad sonal sondra sonia sonja sonya sophia sophie soraya soren sorin spencer
  spyros srdjan sridhar srinivas stacey stacie stacy stan stanislav stanislaw stanley stavros steen stef
  stefan stefania stefanie stefano stefanos steffen steffi stella stephan stephane stephania stephanie
  stephen steve steven stewart stig stijn stine stuart sudhir sue suleyman sumit sunil sunita suraj suresh
  susan susana susann susanna susanne susi susie suzana suzanna suzanne suzy svein sven svenja svetla
  svetlana swati sybille syed sylvain sylvia sylvie sylwia szymon tabea tadeusz tahir taina takashi tamar
  tamara tamas tami tammy tamsin tania tanja tanya tapio tara tarek tariq tarja tasha tatiana tatjana taylor
  ted teemu teodor terence teresa tereza terhi teri terje terrance terri terry tess tessa thabo thea theo
  theodora theodore theresa therese theresia thi thiago thibault thierry thijs thilo thomas thor thorben
  thore thorsten tiago tibor tiffany tiina tijana tilman tim timo timothy tina tiziana tiziano tjeerd tobi
  tobias toby todd tom tomas tomasz tomaz tomislav tommaso tommy toni tony tonya tor torben torbjorn tore
  torsten tracey traci tracy travis trent trevor tricia trine trish trisha tristan trond troy trudy tuan
  tuomas tuula tyler ubaldo udo ugo ugur ulf ulla ulrich ulrika ulrike uma umberto umesh umut urs ursula
  urszula usman uta ute uwe vaclav valentin valentina valeria valerie valerio valter vanda vanesa vanessa
  varun vasile vasiliki vassilis veerle veli venkat vera verena vernon veronica veronika veronique vesna
  vibeke vic vicente vicki vickie vicky victor victoria vidar vijay vikas vikki vikram viktor viktoria ville
  vilma vinay vince vincent vincenzo vinicius vinod viola violeta virginia virginie vishal vito vitor
  vittoria vittorio vivek vivian viviana viviane vlad vladimir vladislav vlasta vojtech volkan volker wade
  waldemar walid walter waltraud wanda waqas warren wayne wendell wendy wenke werner wes wesley whitney
  wiebke wilfred wilfried wilhelm willem willi william willie willy wilma wilson wim winfried winston
  wioletta wojciech wolfgang wolfram wouter xavier xenia ximena yahya yamina yann yannick yannis yara
  yasemin yasmin yasmine yassine yogesh yolanda yolande youri youssef yuki yuko yulia yuri yusuf yusuke yvan
  yves yvette yvonne zac zach zachary zack zahra zaneta zara zbigniew zdenek zdenka zeljko zeynep zita
  zlatko zoe zofia zoltan zoran zsofia zsolt zsuzsanna zuzana zuzanna γεωργιος γιαννης γιωργος δημητρης
  ελενη κωνσταντινος μαρια νικολαος νικος александр александра алексеи анастасия анатолии андреи анна антон
  артем борис вадим валентина валерии василии виктор виктория виталии владимир галина георги дарья денис
  димитър дмитрии евгении евгения екатерина елена иван игорь ирина константин людмила максим марина мария
  михаил надежда наталья николаи оксана олег олександр олена ольга павел петр роман светлана сергеи татьяна
  юлия юрии`);

/** Also for a double name such as "Anne-Kathrin", by its first part. */
export function isGivenName(word: string): boolean {
  return GIVEN_NAMES.has(fold(word.split('-')[0] ?? ''));
}
